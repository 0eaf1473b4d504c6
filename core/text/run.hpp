#pragma once

// What passes between the reader's middle stages: cells as they were written, in runs.

#include <cstdint>
#include <span>
#include <vector>

#include "core/record.hpp"
#include "core/text/tokens.hpp"

namespace sudoku {

/// The fewest cells that are taken for a row. Fewer are a number in a title.
inline constexpr int kShortestRow = 3;
/// A row may be this many cells off and still be nearly a row.
inline constexpr int kRowSlack = 2;
/// A longer run can only be a whole grid.
inline constexpr int kLongestRow = kMaxSize + kRowSlack;
/// A run this long is never skipped.
inline constexpr int kLongRun = 20;

/// One cell as it was written. Its value depends on the whole grid's alphabet.
struct Symbol {
  enum class Kind : std::uint8_t {
    /// An empty field, or a space in a frame.
    kBlank,
    /// `.`, `null` and the like.
    kEmptyMark,
    kCharacter,
    /// Several digits, or a negative number.
    kNumber,
    /// Several characters that are no number.
    kWord,
    // Only arrays hold these three.
    kValue,
    kFraction,
    kWrongType,
  };

  Kind kind = Kind::kBlank;
  Separator before = Separator::kNone;
  /// The character or the number.
  int code = 0;
  Place place;

  bool is_blank() const { return kind == Kind::kBlank; }
  /// 1 to 9, the number, or 10 onward for a letter. It is 0 for whatever is usually empty.
  int usual_value() const;
};

using Symbols = std::span<const Symbol>;

/// What a header or the keys on a line say about the line's grids.
struct Columns {
  bool has_pairs = false;
  bool solution_first = false;
  /// The line may hold several pairs, as JSON does.
  bool may_repeat = false;
};

enum class Stroke : std::uint8_t { kNone, kLight, kHeavy };

/// Cells that stand together on a line: a row, a whole grid, or digits in some other text.
struct Run {
  std::vector<Symbol> cells;
  /// The column of each bar.
  std::vector<int> bars;
  Place start;
  /// Counts the runs of a block.
  int index = 0;
  /// Counts the bracketed lists of the text; 0 outside them.
  int list = 0;
  /// How many blank lines, rules or labels part it from the run before.
  int gap = 0;
  /// The rule that is drawn above it.
  Stroke rule = Stroke::kNone;
  Separator delimiter = Separator::kNone;
  Columns columns;

  /// Each cell is a word of its own.
  bool is_spaced = false;
  bool is_whole_grid = false;
  /// It is part of a sentence, so it is a row only if other rows bear it out.
  bool is_in_prose = false;
  /// A word, such as "Row", comes just before it.
  bool is_named = false;
  bool had_labels = false;
  bool was_padded = false;

  int width() const { return static_cast<int>(cells.size()); }
  bool is_near(int size) const {
    return width() >= size - kRowSlack && width() <= size + kRowSlack;
  }
  int count(Symbol::Kind kind) const;
  bool is_blank() const { return count(Symbol::Kind::kBlank) == width(); }
  int letter_count() const;
  int highest_value() const;
};

using Runs = std::vector<Run>;
using Rows = std::span<const Run>;

/// The width that most of the cells are in a row of.
int usual_width(Rows rows);

/// Whether so many pieces of about the same width are the rows of a grid, give or take one.
bool look_like_rows(Rows pieces);

bool has_inner_rule(Rows rows);

Separator strongest_separator(Symbols cells);

/// `run` cut at each of its strongest separators.
Runs split(const Run& run);

/// Removes the runs whose cells and bars have been cleared.
void remove_cleared(Runs& runs);
void clear(Run& run);

}  // namespace sudoku
