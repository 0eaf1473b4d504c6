#pragma once

// The four ways in which a form takes part in reading a text. forms.cpp lists the forms.

#include <optional>
#include <span>
#include <vector>

#include "core/text/decoding/line.hpp"
#include "core/text/forms/tokens.hpp"
#include "core/text/table/row.hpp"

namespace sudoku::detail {

using Lines = std::span<const Line>;

/// Markup that a form takes off a line, so that what is left reads as plain text.
struct Markup {
  /// `strip` is called only for a line with one of these characters.
  const char* marks;
  void (*strip)(Line& line);
};

/// A form with an opening and a closing tag, which may be lines apart.
struct TaggedForm {
  /// The character that its tags start with.
  char32_t mark;
  bool (*starts_at)(Text line, std::size_t index);
  /// Where its closing tag ends in a line, or npos.
  std::size_t (*find_end)(Text line);
  /// The rows between the tags, or none if they hold no table of cells.
  Rows (*read)(Lines lines);
};

/// The words and separators between two brackets or other punctuation of a line.
struct Phrase {
  const Line& line;
  const Alphabet& alphabet;
  std::span<const Token> tokens;
  bool starts_line = false;
  bool ends_line = false;
  bool is_in_list = false;
  /// Brackets are at both its ends.
  bool is_whole_list = false;
  /// Whichever of tab, comma, semicolon and bar is commonest in the phrase.
  Separator delimiter = Separator::kNone;
};

/// A form of a row. It appends the rows in a phrase and returns how many words are not cells, or
/// it returns nothing for a phrase in another form.
using RowForm = std::optional<int> (*)(const Phrase& phrase, Rows& rows);

/// A step that needs to see neighbouring rows, such as removing labels. A pass that is not sure
/// does nothing, and the grid is then refused.
using LayoutPass = void (*)(Rows& rows);

}  // namespace sudoku::detail
