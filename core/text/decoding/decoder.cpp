#include "core/text/decoding/decoder.hpp"

#include "core/text/decoding/characters.hpp"

namespace sudoku::detail {
namespace {

constexpr std::size_t kBytesToDetect = 4;

/// This many UTF-16 units in a row that are each two ASCII digits or separators mean that a grid in
/// UTF-8 was appended to the file. Real UTF-16 text has no such run.
constexpr int kMostAsciiPairs = 4;

bool is_ascii_pair(char32_t unit) {
  const auto is_cell_or_gap = [](char32_t c) { return is_digit(c) || is_one_of(c, " .,"); };
  // U+2020 to U+2039 are punctuation, but no text has four of those in a row.
  return is_cell_or_gap(unit >> 8) && is_cell_or_gap(unit & 0xFF);
}

}  // namespace

void Decoder::decode(Bytes bytes, std::string& out) {
  if (encoding_ == Encoding::kUtf8) {
    out += as_text(bytes);
    return;
  }
  held_ += as_text(bytes);
  if (encoding_ == Encoding::kUnknown && held_.size() >= kBytesToDetect) detect_encoding();
  if (encoding_ != Encoding::kUnknown) release(out);
}

void Decoder::finish(std::string& out) {
  if (encoding_ == Encoding::kUnknown) detect_encoding();
  release(out);
  if (!held_.empty()) append_character(kBrokenEncodingMark, out);
}

/// Detects UTF-16 by its byte order mark, or else by the zero bytes of two ASCII characters.
void Decoder::detect_encoding() {
  const auto at = [&](std::size_t i) { return i < held_.size() ? held_[i] & 0xFF : 0; };
  const auto starts_utf16 = [&](int low, int high) {
    return (at(low) == 0xFF && at(high) == 0xFE) ||
           (at(low) != 0 && at(low + 2) != 0 && at(high) == 0 && at(high + 2) == 0);
  };
  encoding_ = Encoding::kUtf8;
  if (starts_utf16(0, 1)) encoding_ = Encoding::kUtf16Little;
  if (starts_utf16(1, 0)) encoding_ = Encoding::kUtf16Big;
}

void Decoder::release(std::string& out) {
  if (encoding_ == Encoding::kUtf8) {
    out += held_;
    std::string().swap(held_);
    return;
  }
  const int low = encoding_ == Encoding::kUtf16Little ? 0 : 1;
  const auto unit_at = [&](std::size_t i) -> char32_t {
    return (held_[i + low] & 0xFF) | (held_[i + 1 - low] & 0xFF) << 8;
  };
  std::size_t i = 0;
  for (; i + 2 <= held_.size(); i += 2) {
    char32_t character = unit_at(i);
    if (is_high_surrogate(character)) {
      if (i + 4 > held_.size()) break;
      if (is_low_surrogate(unit_at(i + 2))) character = join_surrogates(character, unit_at(i += 2));
    }
    ascii_pairs_ = is_ascii_pair(character) ? ascii_pairs_ + 1 : 0;
    append_character(ascii_pairs_ == kMostAsciiPairs ? kBrokenEncodingMark : character, out);
  }
  held_.erase(0, i);
}

std::string as_utf8(Bytes bytes) {
  Decoder decoder;
  std::string decoded;
  decoder.decode(bytes, decoded);
  decoder.finish(decoded);
  std::string_view rest = decoded;
  if (rest.starts_with(kByteOrderMark)) rest.remove_prefix(kByteOrderMark.size());
  std::string text;
  while (!rest.empty()) append_character(take_character(rest), text);
  return text;
}

}  // namespace sudoku::detail
