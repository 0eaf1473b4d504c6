#pragma once

// A stub is what is left of a grid that was cut short, such as `53..7`. A few digits in a list may
// be a stub, or only an id, a count or a score. Skipping a stub would pass a list that has lost a
// grid, or an answer without its puzzle.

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

/// How much the digits before a full answer look like the start of its puzzle. `is_field` says that
/// a delimiter follows them, so that they are no number in a title.
Likeness likeness_to_puzzle(std::string_view stub, bool is_field, const Grid& answer);

/// A short line, and the lines of grids on either side of it.
struct ShortLine {
  enum class Verdict : std::uint8_t { kNotYetKnown, kSkipped, kCutGrid };
  enum class Next : std::uint8_t { kNotYetKnown, kShortLine, kOther };

  ShortLine(std::string_view text, int grids_above, bool follows_short_line);

  Verdict judge(Next next) const;

  int grids_before;
  int grids_after = 0;
  /// The run of grids above this line itself follows a short line.
  bool has_one_before;
  /// Its value if it is a whole number, or -1.
  int number = -1;
  /// The line has too few digits to suggest a grid, as "12" and "7.2" have.
  bool is_slight = false;
  /// The line is a decimal below 1, such as "0.52".
  bool is_fraction = false;
};

}  // namespace sudoku::detail
