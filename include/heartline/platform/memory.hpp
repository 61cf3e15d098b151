// The process's own memory.
#pragma once

namespace heartline {

/// Hands back to the system what other threads took and this one has freed. The GNU C library would
/// keep it for those threads, which have ended.
void releaseFreeMemory();

/// While one lives, each block of 30 KiB or more gets fresh pages, which take no memory until they
/// are written. Mesa keeps hundreds of such blocks for its programs, and writes little of each.
class FreshPages {
 public:
  FreshPages();
  ~FreshPages();
  FreshPages(const FreshPages&) = delete;
  FreshPages& operator=(const FreshPages&) = delete;
};

}  // namespace heartline
