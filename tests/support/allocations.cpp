// Replaces `new` for the whole test program, to count its calls.
#include <atomic>
#include <cstdlib>
#include <new>

#include "support/support.hpp"

namespace {
thread_local int count = 0;
std::atomic<long> countInAllThreads = 0;
}  // namespace

int heartline::test::allocations() {
  return count;
}

long heartline::test::allocationsInAllThreads() {
  return countInAllThreads;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++count;
  countInAllThreads.fetch_add(1, std::memory_order_relaxed);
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
