#pragma once

// A few digits in a list are an id, a count or a score, or else what is left of a grid. Skipping
// the last kind would pass a list that has lost a grid, or an answer without its puzzle.

#include <cstdint>
#include <string_view>

#include "core/model/grid.hpp"

namespace sudoku::detail {

/// How much some digits look like the start of a puzzle.
enum class Likeness : std::uint8_t {
  kNone,
  /// They agree with the answer, as many an id does by chance: the 5 of `5,534678…`.
  kSlight,
  kStrong,
};

/// For the digits before a full answer. `is_field` says that a delimiter follows them, so that they
/// are no number in a title.
Likeness likeness_to_puzzle(std::string_view stub, bool is_field, const Grid& answer);

/// A short line, and the lines of grids on either side of it.
struct ShortLine {
  enum class Verdict : std::uint8_t { kNotYetKnown, kSkipped, kCutGrid };
  enum class Next : std::uint8_t { kNotYetKnown, kShortLine, kOther };

  ShortLine(std::string_view text, int grids_above, bool follows_short_line);

  Verdict judge(Next next) const;

  int grids_before;
  int grids_after = 0;
  /// Another short line is above `grids_before`.
  bool has_one_before;
  /// Its value if it is a whole number, or -1.
  int number = -1;
  /// Like "12" or "7.2".
  bool is_slight = false;
  /// Like "0.52".
  bool is_fraction = false;
};

}  // namespace sudoku::detail
