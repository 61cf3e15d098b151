// The chunks of a NoLimits 2 park. No size or count in one is trusted.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace heartline {

/// Four letters, a size and a body. Places count from the start of the body, and numbers are
/// big-endian. Whatever reads past its end throws FileError, with its name and offset.
class Chunk {
 public:
  /// The whole file, whose own size is not checked. Both arguments must outlive every chunk.
  Chunk(std::string_view bytes, const std::filesystem::path& file);

  std::string_view name() const { return name_; }
  std::size_t size() const { return body_.size(); }

  unsigned byte(std::size_t at) const { return static_cast<unsigned>(bitsAt(at, 1)); }
  std::size_t whole(std::size_t at) const { return bitsAt(at, 4); }
  /// `what` it is, for the message if it is not between those.
  double number(std::size_t at, const char* what, double low, double high) const;

  /// The place after the text that starts there.
  std::size_t endOfText(std::size_t at) const;
  /// As UTF-8, cut to a length that a screen can show.
  std::string text(std::size_t at) const;

  /// The nested chunk that starts there.
  Chunk child(std::size_t at) const;
  /// Visits each, from that place to the end.
  void forEachChild(std::size_t at, const auto& visit) const {
    while (at < size()) {
      const Chunk next = child(at);
      visit(next);
      at += headerSize + next.size();
    }
  }
  /// The place of the first nested chunk of that name, behind fields of no known length.
  std::optional<std::size_t> find(std::string_view wanted, std::size_t from) const;

  [[noreturn]] void fail(const std::string& cause) const;

  static constexpr std::size_t headerSize = 8;

 private:
  std::uint64_t bitsAt(std::size_t at, std::size_t count) const;

  const std::filesystem::path* file_;
  std::string_view name_;
  std::string_view body_;
  std::size_t offset_ = 0;  ///< Of its name in the file.
};

}  // namespace heartline
