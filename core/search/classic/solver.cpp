#include "core/search/classic/solver.hpp"

#include <array>
#include <bit>

namespace sudoku {
namespace {

constexpr ValueSet kAll = all_values(kClassicSize);
constexpr int kHouses = 3 * kClassicSize;
constexpr int kNodesPerPoll = 64;

/// The candidates of each cell.
using Board = std::array<ValueSet, kClassicCells>;

/// Houses are numbered rows first, then columns, then boxes.
constexpr Cell cell_of(int house, int place) {
  const int index = house % 9;
  if (house < 9) return index * 9 + place;
  if (house < 18) return place * 9 + index;
  return index / 3 * 27 + index % 3 * 3 + place / 3 * 9 + place % 3;
}

/// Applies naked and hidden singles to one house. False on a contradiction.
bool narrow(Board& board, int house) {
  ValueSet placed = 0;
  ValueSet once = 0;
  ValueSet twice = 0;
  for (int place = 0; place < kClassicSize; ++place) {
    const ValueSet values = board[cell_of(house, place)];
    if (std::has_single_bit(values)) {
      if ((placed & values) != 0) return false;
      placed |= values;
    }
    twice |= once & values;
    once |= values;
  }
  for (int place = 0; place < kClassicSize; ++place) {
    ValueSet& values = board[cell_of(house, place)];
    if (std::has_single_bit(values)) continue;
    values &= ~placed;
    if ((values & ~twice) != 0) values &= ~twice;
    if (values == 0) return false;
  }
  return once == kAll;
}

bool propagate(Board& board) {
  for (Board before{}; before != board;) {
    before = board;
    for (int house = 0; house < kHouses; ++house) {
      if (!narrow(board, house)) return false;
    }
  }
  return true;
}

struct Search {
  std::uint64_t limit;
  Deadline& deadline;
  Solutions& found;
  unsigned nodes = 0;

  void record(const Board& board) {
    if (found.count++ >= found.first.size()) return;
    Grid& grid = found.first[found.count - 1];
    grid.size = kClassicSize;
    for (Cell cell = 0; cell < kClassicCells; ++cell) grid[cell] = std::bit_width(board[cell]);
  }

  void explore(Board board) {
    if (++nodes % kNodesPerPoll == 0 && deadline.expired()) found.timed_out = true;
    if (found.timed_out || !propagate(board)) return;
    Cell best = -1;
    int fewest = kClassicSize + 1;
    for (Cell cell = 0; cell < kClassicCells; ++cell) {
      const int count = std::popcount(board[cell]);
      if (count == 1 || count >= fewest) continue;
      best = cell;
      fewest = count;
    }
    if (best < 0) return record(board);
    for (ValueSet rest = board[best]; rest != 0 && found.count < limit; rest &= rest - 1) {
      board[best] = rest & -rest;
      explore(board);
    }
  }
};

}  // namespace

Solutions find_classic_solutions(const Grid& puzzle, std::uint64_t limit, Deadline& deadline) {
  Board board;
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    board[cell] = puzzle[cell] == kEmpty ? kAll : only(puzzle[cell]);
  }
  Solutions found;
  Search{limit, deadline, found}.explore(board);
  return found;
}

}  // namespace sudoku
