#include "core/search/backtracking/solver.hpp"

#include <cassert>
#include <utility>

namespace sudoku::detail::backtracking {
namespace {

/// If values are interchangeable, the first guesses cannot be wrong, so it pays to spend them on
/// the hardest cells. The search restarts after these numbers of conflicts, and keeps the weights
/// that it has learned.
constexpr std::array kRestarts{20, 60, 140};

}  // namespace

std::vector<ValueSet> domains_of(const Grid& puzzle) {
  std::vector<ValueSet> domains;
  for (const Value value : puzzle.cells()) {
    domains.push_back(value == kEmpty ? all_values(puzzle.size) : only(value));
  }
  return domains;
}

Solver::Solver(const Network& network, Deadline& deadline)
    : network_(network), pace_(deadline), propagator_(network, pace_), branching_(network) {}

void Solver::start(std::span<const ValueSet> domains) {
  assert(std::ssize(domains) == network_.cell_count());
  guesses_.clear();
  stack_.assign(domains.begin(), domains.end());
  is_at_solution_ = is_exhausted_ = false;
  alike_ = network_.treats_values_alike() ? all_values(network_.size()) : 0;
  for (const ValueSet domain : domains) {
    // A domain splits the values into those that it has and those that it lacks. Only the larger
    // group stays interchangeable: a given 5 singles out the 5.
    alike_ &= 2 * std::popcount(domain) > network_.size() ? domain : ~domain;
  }
  conflicts_ = 0;
  may_restart_ = has_several(alike_);
  propagator_.start(stack_.data());
}

Outcome Solver::next() {
  if (std::exchange(is_at_solution_, false)) is_exhausted_ = !take_back();
  while (!is_exhausted_) {
    const Outcome outcome = propagator_.propagate();
    if (outcome == Outcome::kUndecided) return outcome;
    if (outcome == Outcome::kUnsolvable) {
      recover();
    } else if (const Placement placement = branching_.choose(domains());
               placement.cell != kNoCell) {
      guess(placement);
    } else {
      for (Guess& made : guesses_) made.has_solution = true;
      is_at_solution_ = true;
      may_restart_ = false;
      return Outcome::kSolved;
    }
  }
  return Outcome::kUnsolvable;
}

void Solver::guess(Placement placement) {
  assert(has_several(domains()[placement.cell]));
  assert((domains()[placement.cell] & placement.value) != 0);
  const std::size_t count = network_.cell_count();
  pace_.add(network_.cell_count() / 4);
  guesses_.push_back({placement, alike_});
  if (stack_.size() < (guesses_.size() + 1) * count) stack_.resize(4 * guesses_.size() * count);
  std::copy_n(domains() - count, count, domains());
  alike_ &= ~placement.value;
  last_guessed_ = placement.cell;
  propagator_.move_to(domains());
  propagator_.set(placement.cell, placement.value);
}

void Solver::recover() {
  branching_.blame(last_guessed_, propagator_.culprits());
  if (may_restart_ && std::ranges::count(kRestarts, ++conflicts_) != 0 && !guesses_.empty()) {
    alike_ = guesses_.front().alike;
    guesses_.clear();
    propagator_.move_to(domains());
  } else {
    is_exhausted_ = !take_back();
  }
  may_restart_ = may_restart_ && conflicts_ < kRestarts.back();
}

/// Undoes the last guess and rules its value out. Returns false if no guess is left to undo.
bool Solver::take_back() {
  while (!guesses_.empty()) {
    const auto [placement, alike, has_solution] = guesses_.back();
    guesses_.pop_back();
    // If a value led to no solution, neither can any value that is interchangeable with it.
    const bool stands_for_others = (placement.value & alike) != 0 && !has_solution;
    const ValueSet rest =
        domains()[placement.cell] & ~(stands_for_others ? alike : placement.value);
    if (rest == 0) continue;
    alike_ = stands_for_others ? alike : alike & ~placement.value;
    last_guessed_ = placement.cell;
    propagator_.move_to(domains());
    propagator_.set(placement.cell, rest);
    return true;
  }
  return false;
}

Grid Solver::solution() const {
  assert(is_at_solution_);
  Grid grid{.size = network_.size()};
  const ValueSet* const now = &stack_[guesses_.size() * grid.cell_count()];
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) grid[cell] = least(now[cell]);
  return grid;
}

}  // namespace sudoku::detail::backtracking
