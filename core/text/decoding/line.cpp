#include "core/text/decoding/line.hpp"

#include <algorithm>

#include "core/model/simd.hpp"
#include "core/text/decoding/decoder.hpp"

namespace sudoku::detail {
namespace {

/// DOS editors end a file with Ctrl-Z.
constexpr char32_t kEndOfFile = 0x1A;

}  // namespace

void Line::decode(std::string_view bytes, const Alphabet& alphabet) {
  columns.clear();
  text.resize(bytes.size());
  char32_t* const first = text.data();
  char32_t* next = first;
  while (!bytes.empty()) {
    char32_t character = static_cast<unsigned char>(bytes[0]);
    if (character < 0x80) {
      bytes.remove_prefix(1);
    } else {
      character = fold(take_character(bytes), alphabet);
    }
    if (character != kInvisible && (character != kEndOfFile || next != first)) *next++ = character;
  }
  text.resize(next - first);
}

Place Line::place_of(std::size_t index) const {
  if (columns.empty()) return {number, static_cast<int>(index) + 1};
  return {number, columns[std::min(index, text.size())]};
}

void Line::replace(std::size_t begin, std::size_t end, char32_t character) {
  for (std::size_t i = begin; i < end; ++i) text[i] = i == begin ? character : kInvisible;
}

void Line::close_up() {
  if (text.find(kInvisible) == Text::npos) return;
  std::vector<int> kept;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (at(i) != kInvisible) kept.push_back(place_of(i).column);
  }
  columns = std::move(kept);
  std::erase(text, kInvisible);
}

Line Line::slice(std::size_t begin, std::size_t end) const {
  Line part{number, text.substr(begin, end - begin)};
  for (std::size_t i = begin; i <= end; ++i) part.columns.push_back(place_of(i).column);
  return part;
}

LineCut cut_line(std::string_view text) {
  const char* const end = text.data() + text.size();
  for (const char* at = text.data();;) {
    at = simd::find_if(at, end, [](auto c) { return ((c >= '\n') & (c <= '\r')) | (c >= 0x80); });
    if (at == end) return {text.size(), 0};
    std::string_view rest(at, end);
    const char32_t character = take_character(rest);
    if (character == '\r' && rest.starts_with('\n')) rest.remove_prefix(1);
    if (is_line_ending(character)) {
      return {static_cast<std::size_t>(at - text.data()),
              static_cast<std::size_t>(rest.data() - at)};
    }
    at = rest.data();
  }
}

}  // namespace sudoku::detail
