#include "core/text/decoder.hpp"

#include <bit>
#include <utility>

namespace sudoku {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

constexpr bool is_high_surrogate(char32_t unit) { return (unit & ~0x3FFU) == 0xD800; }
constexpr bool is_low_surrogate(char32_t unit) { return (unit & ~0x3FFU) == 0xDC00; }

}  // namespace

void Decoder::decode(Bytes bytes, std::vector<char32_t>& out) {
  for (const std::uint8_t byte : bytes) add_byte(byte, out);
}

void Decoder::finish(std::vector<char32_t>& out) {
  if (encoding_ == Encoding::kUnknown) detect_encoding(out);
  if (encoding_ == Encoding::kUtf8) release_as_latin1(out);
  if (std::exchange(held_count_, 0) != 0) out.push_back(kReplacement);
}

void Decoder::add_byte(std::uint8_t byte, std::vector<char32_t>& out) {
  if (encoding_ == Encoding::kUtf8) {
    add_utf8(byte, out);
  } else if (encoding_ != Encoding::kUnknown) {
    add_utf16(byte, out);
  } else {
    held_[held_count_++] = byte;
    if (held_count_ == std::ssize(held_)) detect_encoding(out);
  }
}

/// By the byte order mark, or else by the zeros beside two ASCII characters.
void Decoder::detect_encoding(std::vector<char32_t>& out) {
  const auto first = held_;
  const auto starts_utf16 = [&](int low, int high) {
    return (first[low] == 0xFF && first[high] == 0xFE) ||
           (first[low] != 0 && first[low + 2] != 0 && first[high] == 0 && first[high + 2] == 0);
  };
  encoding_ = Encoding::kUtf8;
  if (starts_utf16(0, 1)) encoding_ = Encoding::kUtf16Little;
  if (starts_utf16(1, 0)) encoding_ = Encoding::kUtf16Big;
  decode(Bytes(first).first(std::exchange(held_count_, 0)), out);
}

void Decoder::add_utf8(std::uint8_t byte, std::vector<char32_t>& out) {
  const bool continues = (byte & 0xC0) == 0x80;
  if (held_count_ != 0 && !continues) release_as_latin1(out);
  if (held_count_ == 0 && (byte < 0xC2 || byte > 0xF4)) {
    out.push_back(byte);
    return;
  }
  held_[held_count_++] = byte;
  const int length = std::countl_one(held_[0]);
  if (held_count_ < length) return;

  char32_t character = held_[0] & (0x7F >> length);
  for (int i = 1; i < length; ++i) character = character << 6 | (held_[i] & 0x3F);
  const bool is_overlong = length > 2 && character < (length == 3 ? 0x800U : 0x10000U);
  if (is_overlong || character > 0x10FFFF) {
    release_as_latin1(out);
  } else {
    out.push_back(character);
    held_count_ = 0;
  }
}

void Decoder::add_utf16(std::uint8_t byte, std::vector<char32_t>& out) {
  held_[held_count_++] = byte;
  if (held_count_ % 2 != 0) return;
  const int low = encoding_ == Encoding::kUtf16Little ? 0 : 1;
  const auto unit_at = [&](int i) -> char32_t { return held_[i + low] | held_[i + 1 - low] << 8; };
  const char32_t unit = unit_at(held_count_ - 2);
  if (held_count_ == 2 && is_high_surrogate(unit)) return;

  if (held_count_ == 4 && is_low_surrogate(unit)) {
    out.push_back(0x10000 + ((unit_at(0) & 0x3FF) << 10 | (unit & 0x3FF)));
  } else {
    if (held_count_ == 4) out.push_back(kReplacement);
    out.push_back(unit);
  }
  held_count_ = 0;
}

void Decoder::release_as_latin1(std::vector<char32_t>& out) {
  for (int i = 0; i < held_count_; ++i) out.push_back(held_[i]);
  held_count_ = 0;
}

}  // namespace sudoku
