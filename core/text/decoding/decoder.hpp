#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/model/utf8.hpp"

namespace sudoku::detail {

using Bytes = std::span<const std::uint8_t>;

inline std::string_view as_text(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline Bytes as_bytes(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Turns UTF-16 into UTF-8, and passes anything else on as it is. Where the input is cut into
/// chunks makes no difference.
class Decoder {
 public:
  void decode(Bytes bytes, std::string& out);
  void finish(std::string& out);

 private:
  enum class Encoding : std::uint8_t { kUnknown, kUtf8, kUtf16Little, kUtf16Big };

  void detect_encoding();
  void release(std::string& out);

  Encoding encoding_ = Encoding::kUnknown;
  /// The first bytes of the input, or those of an unfinished character.
  std::string held_;
  /// How many units in a row were two bytes of ASCII digits or spaces.
  int ascii_pairs_ = 0;
};

/// A whole file as valid UTF-8, with the characters that the reader would see.
std::string as_utf8(Bytes bytes);

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

}  // namespace sudoku::detail
