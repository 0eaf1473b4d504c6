#pragma once

// What every form makes of its text: rows of cells as they were written.

#include <cstdint>
#include <span>
#include <vector>

#include "core/text/table/symbol.hpp"

namespace sudoku::detail {

/// The fewest cells that are taken for a row. Fewer are a number in a title.
inline constexpr int kShortestRow = 3;
/// A row may be this many cells off and still be nearly a row.
inline constexpr int kRowSlack = 2;
/// More cells than this can only be a whole grid.
inline constexpr int kLongestRow = kMaxSize + kRowSlack;
/// A run of this many cells is too long to be skipped as a number.
inline constexpr int kLongRow = 20;
/// The number of cells in the smallest grid, a 4×4.
inline constexpr int kShortestGrid = kMinSize * kMinSize;

/// A line that is drawn between two rows.
enum class Divider : std::uint8_t { kNone, kLight, kHeavy };

/// Cells that stand together on a line: a row, a whole grid, or digits in some other text.
struct Row {
  std::vector<Symbol> cells;
  /// The offset of each bar.
  std::vector<int> bars;
  Place start;
  /// The row's position in its Block, from 0.
  int index = 0;
  /// A number for the bracketed list that the row is in, or 0 outside any list.
  int list = 0;
  /// How many blank lines, dividers or labels part it from the row before.
  int gap = 0;
  /// The divider that is drawn above the row, if any.
  Divider divider = Divider::kNone;
  Separator delimiter = Separator::kNone;

  /// Each cell is a word of its own.
  bool is_spaced = false;
  bool is_whole_grid = false;
  /// It may be part of a sentence, so it is a row only if other rows bear it out.
  bool is_doubtful = false;
  /// Nothing else is on its line.
  bool is_alone = false;
  /// A word, such as "Row", comes just before it.
  bool is_named = false;
  /// It is names such as `C1 C2 C3 C4`, whose cells stand as their numbers.
  bool is_header = false;
  /// Its grid stands beside another, and could be read in two ways.
  bool is_side_by_side = false;
  /// Its sheet has blank margins, and the grid could lie in more than one place between them.
  bool has_unclear_margins = false;
  bool had_labels = false;
  bool was_padded = false;

  int width() const { return static_cast<int>(cells.size()); }
  bool is_near(int size) const {
    return width() >= size - kRowSlack && width() <= size + kRowSlack;
  }
  bool is_whole() const { return is_whole_grid || width() > kLongestRow; }
  int count(Symbol::Kind kind) const;
  bool is_blank() const { return count(Symbol::Kind::kBlank) == width(); }
  int letter_count() const;
  int highest_value() const;
  /// Whether each value is above the one before, as in "1 2 5 7".
  bool rises() const;
};

using Rows = std::vector<Row>;
/// Rows that follow each other.
using Table = std::span<const Row>;

/// The commonest width, where each row counts as often as it has cells.
int usual_width(Table rows);

int highest_value(Table rows);

/// Whether so many pieces of about the same width are the rows of a grid, give or take one.
bool look_like_rows(Table pieces);

bool has_inner_divider(Table rows);

Separator strongest_separator(Symbols cells);

/// `row` cut at each of its strongest separators.
Rows split(const Row& row);

/// Removes the rows whose cells and bars have been cleared.
void remove_cleared(Rows& rows);
void clear(Row& row);

}  // namespace sudoku::detail
