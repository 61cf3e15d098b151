#include "heartline/platform/file_error.hpp"

#include <fmt/core.h>

namespace heartline {

std::string located(const std::filesystem::path& file, int line, const std::string& cause) {
  return line > 0 ? fmt::format("{}:{}: {}", file.string(), line, cause)
                  : fmt::format("{}: {}", file.string(), cause);
}

std::string withoutFolder(const std::string& message, const std::filesystem::path& file) {
  const std::string whole = file.string();
  if (!message.starts_with(whole + ':')) return message;
  return file.filename().string() + message.substr(whole.size());
}

}  // namespace heartline
