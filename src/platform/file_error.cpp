#include "heartline/platform/file_error.hpp"

#include <fmt/core.h>

namespace heartline {

std::string located(const std::filesystem::path& file, int line, const std::string& cause) {
  return line > 0 ? fmt::format("{}:{}: {}", file.string(), line, cause)
                  : fmt::format("{}: {}", file.string(), cause);
}

}  // namespace heartline
