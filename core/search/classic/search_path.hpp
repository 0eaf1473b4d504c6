#pragma once

#include <algorithm>
#include <array>
#include <cassert>

#include "core/model/grid.hpp"
#include "core/search/classic/board.hpp"

namespace sudoku::detail::classic {

/// The boards from the puzzle down to the one being searched. Each but the last waits for the
/// search of its guess to end, and then goes on without that candidate.
class SearchPath {
 public:
  explicit SearchPath(const Grid& puzzle) { steps_[0].board = board_of(puzzle); }

  Board& board() { return steps_[depth_].board; }

  void descend(Guess guess) {
    assert(depth_ < kClassicCells);
    Step& parent = steps_[depth_++];
    parent.guess = guess;
    board() = parent.board;
    eliminate(board(), guess.at, all_values(kClassicSize) ^ guess.value);
  }

  /// Returns to the parent board and removes the candidate that was guessed there. Returns false if
  /// there is no parent, so that the search is complete.
  bool backtrack() {
    if (depth_ == 0) return false;
    const Guess& guess = steps_[--depth_].guess;
    eliminate(board(), guess.at, guess.value);
    restart_depth_ = std::min(restart_depth_, depth_);
    return true;
  }

  /// Keeps restarts from undoing the guesses that led to the current board.
  void mark_solution() { restart_depth_ = depth_; }

  /// Takes back every guess that has not led to a solution, so none is counted twice.
  void restart() { depth_ = restart_depth_; }

 private:
  struct Step {
    Board board;
    Guess guess;
  };

  /// Each guess fills a cell, which bounds the depth. The array is left uninitialised, because
  /// clearing it would cost as much as solving an easy puzzle.
  std::array<Step, kClassicCells + 1> steps_;
  int depth_ = 0;
  int restart_depth_ = 0;
};

}  // namespace sudoku::detail::classic
