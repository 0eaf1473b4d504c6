#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace sudoku {

using Bytes = std::span<const std::uint8_t>;

/// Stage 1: bytes to characters. It reads UTF-8 and UTF-16, and takes a byte that is not valid
/// UTF-8 as Latin-1. Where the input is cut into chunks makes no difference.
class Decoder {
 public:
  /// Appends the characters that `bytes` completes.
  void decode(Bytes bytes, std::vector<char32_t>& out);
  void finish(std::vector<char32_t>& out);

  /// Whether the next ASCII byte will be that character.
  bool is_at_ascii() const { return encoding_ == Encoding::kUtf8 && held_count_ == 0; }

 private:
  enum class Encoding : std::uint8_t { kUnknown, kUtf8, kUtf16Little, kUtf16Big };

  void detect_encoding(std::vector<char32_t>& out);
  void add_byte(std::uint8_t byte, std::vector<char32_t>& out);
  void add_utf8(std::uint8_t byte, std::vector<char32_t>& out);
  void add_utf16(std::uint8_t byte, std::vector<char32_t>& out);
  void release_as_latin1(std::vector<char32_t>& out);

  Encoding encoding_ = Encoding::kUnknown;
  /// The bytes of an unfinished character, or the first bytes of the input.
  std::array<std::uint8_t, 4> held_{};
  int held_count_ = 0;
};

}  // namespace sudoku
