#pragma once

#include <vector>

#include "core/search/backtracking/branching.hpp"
#include "core/search/backtracking/propagator.hpp"

namespace sudoku::detail::backtracking {

/// For each cell, its given or else every value.
std::vector<ValueSet> domains_of(const Grid& puzzle);

/// A depth-first search over the values that each cell may hold. It learns nothing but which cells
/// are hard, and so takes a step in a fraction of the time that clause learning needs.
class Solver {
 public:
  /// `network` and `deadline` must outlive the solver.
  Solver(const Network& network, Deadline& deadline);

  /// Starts anew, with a set of values for each cell. None may be empty.
  void start(std::span<const ValueSet> domains);
  /// Moves on to a solution not yet seen. After kUndecided it can go on from where it stopped.
  Outcome next();
  /// The solution just found. Call it only after `next` has returned kSolved.
  Grid solution() const;

 private:
  struct Guess {
    Placement placement;
    /// The values that were interchangeable before this guess.
    ValueSet alike = 0;
    bool has_solution = false;
  };

  ValueSet* domains() { return &stack_[guesses_.size() * network_.cell_count()]; }
  void guess(Placement placement);
  bool take_back();
  void recover();

  const Network& network_;
  Pace pace_;
  Propagator propagator_;
  Branching branching_;
  /// The domains before each guess, and then the present ones.
  std::vector<ValueSet> stack_;
  std::vector<Guess> guesses_;
  /// The values that are still interchangeable: no rule, given or guess tells them apart.
  ValueSet alike_ = 0;
  Cell last_guessed_ = 0;
  /// The conflicts since `start`, counted only while a restart is still to come.
  int conflicts_ = 0;
  bool may_restart_ = false;
  bool is_at_solution_ = false;
  bool is_exhausted_ = false;
};

}  // namespace sudoku::detail::backtracking
