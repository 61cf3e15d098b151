#include "toml_writer.hpp"

#include <nlohmann/json.hpp>

namespace heartline {

std::string tomlString(const std::string& text) {
  // JSON's escapes are TOML's, except that TOML also bars DEL.
  std::string kept = text;
  std::erase(kept, '\x7f');
  return nlohmann::json(kept).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace heartline
