#include "heartline/platform/memory.hpp"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace heartline {

void releaseFreeMemory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace heartline
