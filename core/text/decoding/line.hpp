#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/place.hpp"
#include "core/text/decoding/characters.hpp"

namespace sudoku::detail {

/// A line of folded characters, without its ending. Forms strip their markup from it, and it
/// remembers where what is left once stood.
struct Line {
  int number = 0;
  std::u32string text;
  /// The column of each character, and one more for the end. Empty while nothing has moved.
  std::vector<int> columns;

  /// Sets the text from UTF-8.
  void decode(std::string_view bytes, const Alphabet& alphabet);

  /// The character at `index`, or a space beyond either end, so that callers need not check.
  char32_t at(std::size_t index) const { return index < text.size() ? text[index] : U' '; }
  Place place_of(std::size_t index) const;

  /// Puts one character in the place of several. The rest stay, invisible, until `close_up`.
  void replace(std::size_t begin, std::size_t end, char32_t character);
  void hide(std::size_t begin, std::size_t end) { replace(begin, end, kInvisible); }
  void close_up();

  Line slice(std::size_t begin, std::size_t end) const;
};

/// The first line of some UTF-8.
struct LineCut {
  std::size_t length = 0;
  /// The length of its ending, or 0 if the text ends first.
  std::size_t ending = 0;
};

/// Finds the end of the first line, at a line feed, a return, both, a form feed or one of Unicode's
/// own line endings.
LineCut cut_line(std::string_view text);

}  // namespace sudoku::detail
