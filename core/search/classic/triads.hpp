#pragma once

// A triad is the three cells that a line shares with a box. The rules here are written once, for
// `Lines` that are either Rows or Columns.

#include <array>

#include "core/search/classic/board.hpp"
#include "core/search/classic/box_sets.hpp"

namespace sudoku::detail::classic {

/// The three rows of each box, which continue along its band.
struct Rows {
  static constexpr int place(int line, int index) { return line * kSide + index; }
  static BoxSets next_box(BoxSets sets) { return along_band<1>(sets); }
  static BoxSets last_box(BoxSets sets) { return along_band<2>(sets); }
};

/// The three columns of each box, which continue along its stack.
struct Columns {
  static constexpr int place(int line, int index) { return index * kSide + line; }
  static BoxSets next_box(BoxSets sets) { return along_stack<1>(sets); }
  static BoxSets last_box(BoxSets sets) { return along_stack<2>(sets); }
};

/// The candidates of the three triads of each box.
template <typename Lines>
std::array<BoxSets, kSide> triads_of(const Board& board) {
  std::array<BoxSets, kSide> triads{};
  for (int line = 0; line < kSide; ++line) {
    for (int index = 0; index < kSide; ++index) triads[line] |= board[Lines::place(line, index)];
  }
  return triads;
}

template <typename Lines>
void restrict_triad(Board& board, int line, BoxSets allowed) {
  for (int index = 0; index < kSide; ++index) board[Lines::place(line, index)] &= allowed;
}

/// A value can be in a triad (x) only if the other two boxes can hold it in the other two lines,
/// one way round (a) or the other (b):
///
///                 this box   next box   last box
///     line          x x x      . . .      . . .
///     line + 1      . . .      a a a      b b b
///     line + 2      . . .      b b b      a a a
///
/// This one rule clears a placed value from its line, and finds pointing and claiming candidates.
template <typename Lines>
void apply_locked_candidates(Board& board) {
  const auto triads = triads_of<Lines>(board);
  for (int line = 0; line < kSide; ++line) {
    const BoxSets second = triads[(line + 1) % kSide];
    const BoxSets third = triads[(line + 2) % kSide];
    restrict_triad<Lines>(board, line,
                          (Lines::next_box(second) & Lines::last_box(third)) |
                              (Lines::last_box(second) & Lines::next_box(third)));
  }
}

/// A triad has room for three values. If three have no other place in the box, it holds no others;
/// if four have none, it is emptied. Guessing is slow to find either.
///
/// Returns whether a candidate was eliminated.
template <typename Lines>
bool apply_triad_capacity(Board& board) {
  const auto triads = triads_of<Lines>(board);
  BoxSets eliminated{};
  for (int line = 0; line < kSide; ++line) {
    const BoxSets elsewhere = triads[(line + 1) % kSide] | triads[(line + 2) % kSide];
    const BoxSets beyond_two = without_lowest(without_lowest(triads[line] & ~elsewhere));
    const BoxSets excluded =
        (full_if_any(beyond_two) & elsewhere) | full_if_any(without_lowest(beyond_two));
    eliminated |= triads[line] & excluded;
    restrict_triad<Lines>(board, line, ~excluded);
  }
  return any(eliminated);
}

}  // namespace sudoku::detail::classic
