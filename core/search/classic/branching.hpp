#pragma once

#include <array>
#include <cstdint>

#include "core/search/classic/board.hpp"
#include "core/search/classic/box_sets.hpp"

namespace sudoku::detail::classic {

/// Scores each open cell (x) by the open cells that it sees, with these weights:
///
///     x 0 0 | 1 1 1 | 1 1 1
///     0 2 2 |                  The weights are measured ones. On hard puzzles, equal weights
///     0 2 2 |                  take a quarter longer.
///     ------+
///     1       and so on down the column
class Crowding {
 public:
  /// `open` has the guard bit of each open cell.
  explicit Crowding(const Board& open) {
    for (int place = 0; place < kPlaces; ++place) {
      rows_[place / kSide] += open[place] >> kGuardBit;
      columns_[place % kSide] += open[place] >> kGuardBit;
    }
    // A cell counts itself once with its box, and is subtracted with both its row and its column.
    // Adding 3 makes up for that and leaves every open cell a score of at least 1.
    const BoxCounts box = 2 * (rows_[0] + rows_[1] + rows_[2]) + 3 * kOnes;
    for (BoxCounts& row : rows_) row = box - 2 * row + along_band<1>(row) + along_band<2>(row);
    for (BoxCounts& column : columns_) {
      column = along_stack<1>(column) + along_stack<2>(column) - 2 * column;
    }
  }

  BoxCounts at(int place) const { return rows_[place / kSide] + columns_[place % kSide]; }

 private:
  std::array<BoxCounts, kSide> rows_{};
  std::array<BoxCounts, kSide> columns_{};
};

/// Finds the cell with the highest score as the maximum of keys that also say where the cell is:
///
///     bit   12       8 7       4 3    2 1     0
///           |  score  |  place  | band | stack |
class HighestScore {
 public:
  /// Enters the cells at `place` whose guard bit is in `guards`. Scores are from 1 to 31.
  void enter(int place, BoxCounts scores, BoxSets guards) {
    const BoxCounts keys = ((scores << kPlaceBits) + place * kOnes) & full_if_guard(guards);
    // A comparison of whole lanes goes by the field that has been shifted to the top.
    for (int stack = 0; stack < kSide; ++stack) {
      best_[stack] = larger(best_[stack], keys << (kTopField - stack * kFieldBits));
    }
  }

  /// The highest key, which fails `is_cell` if no cell was entered.
  std::uint32_t key() const {
    PerBand keys{};
    for (std::uint32_t stack = 0; stack < kSide; ++stack) {
      const PerBand box = (PerBand{0, 1, 2, 0} << 2) + stack;
      keys = larger(keys, best_[stack] >> kTopField << kBoxBits | box);
    }
    return larger(keys, larger(along_stack<1>(keys), along_stack<2>(keys)))[0];
  }

  static bool is_cell(std::uint32_t key) { return key >> (kBoxBits + kPlaceBits) != 0; }
  static Position position_of(int key) {
    return {.band = key >> 2 & 3, .stack = key & 3, .place = key >> kBoxBits & 15};
  }

 private:
  static constexpr int kBoxBits = 4;
  static constexpr int kPlaceBits = 4;
  static constexpr int kTopField = 32 - kFieldBits;

  std::array<PerBand, kSide> best_{};
};

/// Of the open cells with the fewest candidates, the most crowded one: either answer there
/// eliminates the most. The board must have an open cell.
inline Position busiest_cell(const Board& board) {
  Board rest;
  Board open;
  for (int place = 0; place < kPlaces; ++place) {
    rest[place] = without_lowest(board[place]);
    open[place] = guard_if_any(rest[place]);
  }
  const Crowding crowding(open);
  // Each pass takes a candidate from every cell, and looks among the cells that then have none.
  for (;;) {
    HighestScore highest;
    for (int place = 0; place < kPlaces; ++place) {
      rest[place] = without_lowest(rest[place]);
      highest.enter(place, crowding.at(place), open[place] & ~guard_if_any(rest[place]));
    }
    const std::uint32_t key = highest.key();
    if (HighestScore::is_cell(key)) return HighestScore::position_of(key);
  }
}

}  // namespace sudoku::detail::classic
