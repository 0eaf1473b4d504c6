#pragma once

#include <string>
#include <vector>

#include "core/text/forms/form.hpp"

namespace sudoku::detail {

/// Walks through lines as one text, in which each line ends in a space.
class LineCursor {
 public:
  explicit LineCursor(Lines lines) : lines_(lines) {}

  bool is_done() const { return lines_.empty(); }
  char32_t peek() const { return is_done() ? U' ' : lines_[0].at(index_); }
  Place place() const { return is_done() ? Place{} : lines_[0].place_of(index_); }
  char32_t take();
  /// Takes `lower_case_word` if it comes next, in any case.
  bool take(const char* lower_case_word);
  std::u32string take_letters();
  /// Takes everything up to and with the next `lower_case_word`.
  void skip_past(const char* lower_case_word);

 private:
  Lines lines_;
  std::size_t index_ = 0;
};

/// Gathers the cells of a table whose markup says where each cell and row ends.
class TaggedTable {
 public:
  void start_cell(Place place, Separator before = Separator::kComma);
  /// Text outside a cell is dropped.
  void add(char32_t character, Place place);
  void end_cell();
  void end_row();
  void add_divider();

  /// The rows, without titles. None if the table holds text, or whole grids, and not cells.
  Rows finish();

 private:
  Rows rows_;
  Row row_;
  std::vector<std::u32string> texts_;
  bool is_in_cell_ = false;
  int text_rows_ = 0;
};

}  // namespace sudoku::detail
