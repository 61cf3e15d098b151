#include "heartline/files/rides.hpp"

#include <algorithm>

#include "heartline/files/disk.hpp"
#include "heartline/files/file_error.hpp"

namespace heartline {

namespace fs = std::filesystem;

std::vector<std::string> shippedRideIds() {
  std::vector<std::string> ids;
  for (const fs::directory_entry& entry : fs::directory_iterator(assetFolder() / "rides")) {
    if (entry.path().extension() == ".toml") ids.push_back(entry.path().stem().string());
  }
  std::sort(ids.begin(), ids.end());
  return ids;
}

LoadedRide loadRide(const std::string& name) {
  const std::vector<std::string> ids = shippedRideIds();
  const bool shipped = std::binary_search(ids.begin(), ids.end(), name);
  const fs::path file = shipped ? assetFolder() / "rides" / (name + ".toml") : fs::path(name);
  if (std::error_code unreachable; !fs::exists(file, unreachable) && !unreachable) {
    throw FileError(file, 0, "no such file or shipped ride (heartline-tool list names those)");
  }
  return parseCourse(readFile(file), file);
}

}  // namespace heartline
