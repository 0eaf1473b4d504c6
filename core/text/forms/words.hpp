#pragma once

// What a single word is: one cell, a string of cells, or prose.

#include <cstdint>

#include "core/model/alphabet.hpp"
#include "core/text/table/row.hpp"

namespace sudoku::detail {

/// Beside a grid, this many cells in even groups are another grid, not further columns of data.
inline constexpr int kLongStretch = 40;

/// Whether a word is more likely one cell than several.
bool is_one_cell(Text word);

/// Counts what some words are made of, to tell cells in letters from prose.
class Tally {
 public:
  explicit Tally(const Alphabet& alphabet) : alphabet_(alphabet) {}

  void add(Text word);

  /// Whether more than half are digits, empty marks or symbols of the alphabet.
  bool is_mostly_plain() const { return 2 * plain_ > length_; }
  /// Whether they could be so many cells of a row or a grid, allowing for a slip.
  bool could_be_cells(int count) const;

 private:
  const Alphabet& alphabet_;
  int length_ = 0;
  int plain_ = 0;
  int upper_ = 0;
  int lower_ = 0;
  int digits_ = 0;
  /// Other characters. One that is repeated, as an unknown empty mark would be, counts once.
  int foreign_ = 0;
  char32_t last_foreign_ = 0;
  /// A bit for each letter that was seen, from bit 0 for A.
  std::uint32_t letters_ = 0;
};

/// Whether a word is a date, a duration, a mail address, a size such as `9x9`, a decimal, a hash or
/// a UUID.
bool is_identifier(Text word);

/// Whether a word is neither a cell nor several.
bool is_prose(Text word, const Alphabet& alphabet);

/// Whether a word is a row or a grid, whole or cut short, with a character for each cell.
bool is_string_of_cells(Text word, const Alphabet& alphabet);

/// Whether a word beside a grid of `grid_length` characters is another grid or the remains of one,
/// and so not an id, a rating or a remark.
bool is_companion(Text word, int grid_length, const Alphabet& alphabet);

}  // namespace sudoku::detail
