#pragma once

#include <vector>

#include "core/search/learning/solver.hpp"

namespace sudoku::detail::learning {

/// Steps through the solutions of a puzzle, each once.
class Counter {
 public:
  Counter(const Grid& puzzle, const Network& network, Deadline& deadline);

  /// Moves on to a solution not yet seen. After kUndecided it can go on from where it stopped.
  Outcome next();
  Grid solution() const { return solver_.solution(); }

 private:
  Solver solver_;
  /// The literals that put the unused values in order, assumed until the first solution is found.
  std::vector<Literal> order_;
  bool has_started_ = false;
  bool is_paused_ = false;
};

}  // namespace sudoku::detail::learning
