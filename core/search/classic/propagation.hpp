#pragma once

// Every rule is applied to the whole board in each round, without a branch. That repeats work where
// nothing has changed, but costs less than finding out where something has.

#include <cstdint>

#include "core/search/classic/board.hpp"
#include "core/search/classic/box_sets.hpp"
#include "core/search/classic/triads.hpp"

namespace sudoku::detail::classic {

/// Gives a cell the values that have no other place in its box. A value with one place in a line
/// needs no rule of its own: claiming leaves it with one place in the box.
///
/// Returns the values that had fewer than two places in their box.
inline BoxSets apply_hidden_singles(Board& board) {
  Tally places;
  for (const BoxSets cells : board) places.add(cells);
  for (BoxSets& cells : board) cells &= ~(places.twice & full_if_any(cells & ~places.twice));
  return places.twice ^ kFull;
}

/// What the cells that are down to one candidate, or to none, say about a board.
struct Singles {
  /// The board without those cells.
  Board open;
  /// The values that they hold in each box.
  BoxSets placed{};
  /// Not zero if a cell has no candidate, or two cells of a box hold the same value.
  BoxSets faults{};
};

inline Singles find_singles(const Board& board) {
  Singles singles;
  BoxSets borrows{};
  BoxSets sum{};
  for (int place = 0; place < kPlaces; ++place) {
    // Only an empty field borrows from its guard bit. That spoils the fields above it, but only on
    // a board that is about to be dropped.
    const BoxSets less_one = board[place] - kOnes;
    borrows |= less_one;
    singles.open[place] = board[place] & full_if_any(board[place] & less_one);
    const BoxSets single = board[place] ^ singles.open[place];
    singles.placed |= single;
    sum += single;
  }
  // A sum differs from the union just where a value is repeated.
  singles.faults = (borrows & kGuards) | (sum ^ singles.placed);
  return singles;
}

enum class Outcome : std::uint8_t { kContradiction, kOpen, kSolved };

/// Eliminates candidates until a round places no value. After a contradiction, `board` is left as
/// it was when the contradiction showed.
inline Outcome propagate(Board& board) {
  // The loop works on a local copy, which the compiler can keep in registers.
  Board cells = board;
  BoxSets placed_before = ~BoxSets{};
  BoxSets due{};
  for (;;) {
    const Singles singles = find_singles(cells);
    // `due` holds the values that had fewer than two places in their box. One that is still not
    // placed has no cell, or shares its only cell with another such value.
    if (any(singles.faults | (due & ~singles.placed))) {
      board = cells;
      return Outcome::kContradiction;
    }
    if (!any(singles.placed ^ placed_before)) {
      board = cells;
      return any(singles.placed ^ kFull) ? Outcome::kOpen : Outcome::kSolved;
    }
    placed_before = singles.placed;

    for (int place = 0; place < kPlaces; ++place) {
      cells[place] &= ~(singles.open[place] & singles.placed);
    }
    apply_locked_candidates<Columns>(cells);
    apply_locked_candidates<Rows>(cells);
    due = apply_hidden_singles(cells);
  }
}

}  // namespace sudoku::detail::classic
