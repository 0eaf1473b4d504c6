#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sudoku::detail {

using Bytes = std::span<const std::uint8_t>;

inline std::string_view as_text(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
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

/// Removes the first character from UTF-8 text. A byte that is not valid UTF-8 is taken as Latin-1.
char32_t take_character(std::string_view& text);

void append_character(char32_t character, std::string& out);

constexpr bool is_high_surrogate(char32_t unit) { return (unit & ~0x3FFU) == 0xD800; }
constexpr bool is_low_surrogate(char32_t unit) { return (unit & ~0x3FFU) == 0xDC00; }
constexpr char32_t join_surrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

inline constexpr char32_t kReplacementCharacter = 0xFFFD;
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

}  // namespace sudoku::detail
