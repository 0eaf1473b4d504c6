#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/model/grid.hpp"
#include "core/search/classic/box_sets.hpp"

namespace sudoku::detail::classic {

/// The cells of a box, numbered row by row.
inline constexpr int kPlaces = kSide * kSide;

/// The candidates of every cell. Element `p` holds the cell at place `p` of all nine boxes:
///
///                stack 0   stack 1   stack 2
///              +---------+---------+---------+
///              |  0 1 2  |  0 1 2  |  0 1 2  |    Whatever is done to the nine elements is done
///     band 0   |  3 4 5  |  3 4 5  |  3 4 5  |    to every box at once, with no shuffle. The
///              |  6 7 8  |  6 7 8  |  6 7 8  |    rest of a row lies in the other fields of the
///              +---------+---------+---------+    lane, and the rest of a column in the other
///     band 1   |  0 1 2  |  0 1 2  |  0 1 2  |    lanes.
///              :         :         :         :
using Board = std::array<BoxSets, kPlaces>;

/// Where a cell lies on a Board.
struct Position {
  int band;
  int stack;
  int place;

  constexpr Cell cell() const {
    return (band * kSide + place / kSide) * kClassicSize + stack * kSide + place % kSide;
  }
};

/// One candidate of a cell that has several. The search tries the board with it, then without.
struct Guess {
  Position at;
  ValueSet value;
};

inline ValueSet candidates(const Board& board, Position at) {
  return field(board[at.place], at.band, at.stack);
}

inline void eliminate(Board& board, Position at, ValueSet values) {
  board[at.place] &= ~in_box(at.band, at.stack, values);
}

/// The guess of the lowest candidate of a cell.
inline Guess first_guess(const Board& board, Position at) {
  const ValueSet values = candidates(board, at);
  return {at, values & -values};
}

/// A given has its value as its one candidate, and an empty cell has all nine.
inline Board board_of(const Grid& puzzle) {
  static constexpr auto kCandidates = [] {
    std::array<std::uint16_t, kClassicSize + 1> sets{all_values(kClassicSize)};
    for (Value value = 1; value <= kClassicSize; ++value) sets[value] = only(value);
    return sets;
  }();
  Board board;
  for (int place = 0; place < kPlaces; ++place) {
    const auto lane = [&](int band) {
      std::uint32_t fields = 0;
      for (int stack = 0; stack < kSide; ++stack) {
        fields |= kCandidates[puzzle[Position{band, stack, place}.cell()]] << stack * kFieldBits;
      }
      return fields;
    };
    board[place] = BoxSets{lane(0), lane(1), lane(2), lane(0)};
  }
  return board;
}

/// Copies out a board that has one candidate in each cell.
inline void write_solution(const Board& board, Grid& grid) {
  grid.size = kClassicSize;
  for (int place = 0; place < kPlaces; ++place) {
    for (int band = 0; band < kSide; ++band) {
      for (int stack = 0; stack < kSide; ++stack) {
        const Position at{band, stack, place};
        grid[at.cell()] = std::bit_width(candidates(board, at));
      }
    }
  }
}

}  // namespace sudoku::detail::classic
