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

#ifdef __GLIBC__

FreshPages::FreshPages() {
  mallopt(M_MMAP_THRESHOLD, 30 << 10);
}

/// The library no longer tunes these itself. They keep what a frame frees for the next one.
FreshPages::~FreshPages() {
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  mallopt(M_TRIM_THRESHOLD, 16 << 20);
}

#else

FreshPages::FreshPages() = default;
FreshPages::~FreshPages() = default;

#endif

}  // namespace heartline
