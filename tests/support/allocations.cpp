// Replaces `new` for the whole test program, to count its calls.
#include <cstdlib>
#include <new>

#include "support/support.hpp"

namespace {
thread_local int count = 0;
}  // namespace

int heartline::test::allocations() {
  return count;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++count;
  return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
