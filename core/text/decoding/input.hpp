#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/model/place.hpp"
#include "core/text/decoding/decoder.hpp"

namespace sudoku::detail {

/// The part of a stream that has come and is not yet read, in one piece, and where it stands.
class Input {
 public:
  /// `add` and `finish` invalidate every view of `text`.
  void add(Bytes bytes);
  void finish();

  [[gnu::always_inline]] std::string_view text() const {
    return {buffer_.data() + start_, buffer_.size() - start_};
  }
  /// Whether nothing will follow `text`.
  bool is_last() const { return is_last_; }
  /// How many bytes came before `text`.
  std::uint64_t offset() const { return dropped_ + start_; }

  Place place() const { return place_; }
  /// The place of a byte of `text`.
  Place place_of(const char* byte) const;

  void skip(std::size_t length);
  /// Like `skip`, but if `length` ends within a UTF-8 character, stops before that character.
  void skip_about(std::size_t length);
  /// A faster `skip`, for a caller that knows that `length` bytes are exactly `count` whole lines.
  void skip_lines(std::size_t length, int count) {
    start_ += length;
    place_ = {place_.line + count, 1};
  }

 private:
  Decoder decoder_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::uint64_t dropped_ = 0;
  Place place_{1, 1};
  bool is_last_ = false;
};

/// The start of a text, which a container looks through before it decides how to read on. What it
/// decides must not depend on how much more has come.
struct Window {
  [[gnu::always_inline]] Window(std::string_view all, bool is_last, std::size_t limit)
      : text(all.data(), all.size() < limit ? all.size() : limit),
        is_full(all.size() > limit),
        ends_text(is_last && !is_full),
        may_grow(!is_last && !is_full) {}
  [[gnu::always_inline]] Window(const Input& input, std::size_t limit)
      : Window(input.text(), input.is_last(), limit) {}

  const char* begin() const { return text.data(); }
  const char* end() const { return text.data() + text.size(); }

  std::string_view text;
  // Exactly one of these is true: the limit cut the window short, the text ends with the window, or
  // more input may extend it.
  bool is_full;
  bool ends_text;
  bool may_grow;
};

/// The first line feed or return from `at` on, or `end`.
const char* find_line_end(const char* at, const char* end);

/// Where the line after the one that holds `at` starts, or null if that is not yet known.
const char* find_next_line(const char* at, const Window& window);

}  // namespace sudoku::detail
