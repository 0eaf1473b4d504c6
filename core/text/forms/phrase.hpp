#pragma once

// What the row forms share: cutting a phrase into words, and making a row of them.

#include <optional>
#include <span>
#include <vector>

#include "core/text/forms/form.hpp"

namespace sudoku::detail {

/// Each word has the strongest separator that stands before it.
using Words = std::span<const Token>;

Separator find_delimiter(std::span<const Token> tokens, bool is_in_list);

std::vector<Token> list_words(const Phrase& phrase);

/// Whether a delimiter at either end of the line has an empty field beyond it.
enum class Ends : bool { kBare, kFields };

/// A word for each field, and an empty word for an empty field. Nothing if a field has several.
std::optional<std::vector<Token>> list_fields(const Phrase& phrase, Ends ends);

/// What a form expects of its rows.
struct RowHabits {
  /// Even two or three words are a cell each. Otherwise "12|34" is a row of four.
  bool has_word_for_each_cell = false;
  /// A row may show only some of its cells, as in a frame with spaces.
  bool may_be_partial = false;
  /// A word at either end of the row is a bad cell, not prose to be skipped.
  bool has_no_prose = false;
};

/// Appends the row in `words`, if there is one, and returns how many of them are not cells.
int read_row(Words words, const Phrase& phrase, RowHabits habits, Rows& rows);

/// Appends a cell for each character of a word.
void add_characters(const Token& word, const Line& line, Row& row);

/// The row for column names such as `C1 C2 C3 C4`, if `names` are that.
std::optional<Row> read_column_names(std::span<const Text> names, Place start);

}  // namespace sudoku::detail
