#include "core/text/decoding/input.hpp"

#include <algorithm>
#include <utility>

#include "core/model/simd.hpp"
#include "core/text/decoding/characters.hpp"

namespace sudoku::detail {
namespace {

int count_columns(const char* at, const char* end) {
  const char* beyond_ascii = simd::find_if(at, end, [](auto c) { return c >= 0x80; });
  int count = static_cast<int>(beyond_ascii - at);
  for (std::string_view rest(beyond_ascii, end); !rest.empty();) {
    count += fold(take_character(rest)) == kInvisible ? 0 : 1;
  }
  return count;
}

}  // namespace

void Input::add(Bytes bytes) {
  buffer_.erase(0, start_);
  dropped_ += std::exchange(start_, 0);
  decoder_.decode(bytes, buffer_);
}

void Input::finish() {
  decoder_.finish(buffer_);
  is_last_ = true;
}

Place Input::place_of(const char* byte) const {
  const char* const buffer_end = buffer_.data() + buffer_.size();
  const char* line = text().data();
  Place place = place_;
  for (const char* end = find_line_end(line, byte); end != byte; end = find_line_end(line, byte)) {
    line = end + 1;
    if (*end == '\r' && line != buffer_end && *line == '\n') continue;
    place = {place.line + 1, 1};
  }
  // A minified file may be longer than a column can count.
  constexpr int kLastColumn = 1 << 30;
  place.column = std::min(place.column + count_columns(line, byte), kLastColumn);
  return place;
}

void Input::skip(std::size_t length) {
  place_ = place_of(text().data() + length);
  start_ += length;
}

void Input::skip_about(std::size_t length) {
  const std::string_view rest = text();
  const std::size_t least = length - std::min<std::size_t>(length, 3);
  while (length > least && length < rest.size() && (rest[length] & 0xC0) == 0x80) --length;
  skip(length);
}

const char* find_line_end(const char* at, const char* end) {
  return simd::find_if(at, end, [](auto c) { return (c == '\n') | (c == '\r'); });
}

const char* find_next_line(const char* at, const Window& window) {
  at = find_line_end(at, window.end());
  if (at == window.end()) return window.ends_text ? at : nullptr;
  if (*at++ == '\n') return at;
  if (at == window.end()) return window.ends_text ? at : nullptr;
  return *at == '\n' ? at + 1 : at;
}

}  // namespace sudoku::detail
