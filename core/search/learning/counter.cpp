#include "core/search/learning/counter.hpp"

namespace sudoku::detail::learning {
namespace {

/// Values that no given uses can be renamed at will, so if there is a solution, there is one with
/// those values in ascending order along the first row. Returns denials that follow from that. They
/// spare a search that must fail from failing once for each renaming.
std::vector<Literal> order_unused_values(const Grid& puzzle) {
  ValueSet unused = all_values(puzzle.size);
  for (const Value value : puzzle.cells()) unused &= ~only(value);
  std::vector<Literal> denials;
  for (ValueSet rest = unused; rest != 0; rest &= rest - 1) {
    const int lesser = std::popcount(unused & ~rest);
    const int greater = std::popcount(rest) - 1;
    for (Cell cell = 0; cell < puzzle.size; ++cell) {
      const bool leaves_room = cell >= lesser && cell + greater < puzzle.size;
      if (!leaves_room) denials.push_back(negated(placement(cell, least(rest))));
    }
  }
  return denials;
}

}  // namespace

Counter::Counter(const Grid& puzzle, const Network& network, Deadline& deadline)
    : solver_(puzzle, network, deadline) {
  if (network.treats_values_alike()) order_ = order_unused_values(puzzle);
}

Outcome Counter::next() {
  Outcome outcome = Outcome::kUndecided;
  if (is_paused_) {
    outcome = solver_.resume();
  } else {
    outcome = has_started_ ? solver_.solve_next() : solver_.solve(order_);
  }
  // The count must include every order of the unused values, so the assumptions are dropped. The
  // solver aims at the solution just found, and so finds it again at once.
  if (outcome == Outcome::kSolved && !order_.empty()) {
    order_.clear();
    outcome = solver_.solve();
  }
  has_started_ = true;
  is_paused_ = outcome == Outcome::kUndecided;
  return outcome;
}

}  // namespace sudoku::detail::learning
