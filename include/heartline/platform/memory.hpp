// The process's own memory.
#pragma once

namespace heartline {

/// Hands back to the system what other threads took and this one has freed. The GNU C library would
/// keep it for those threads, which have ended.
void releaseFreeMemory();

}  // namespace heartline
