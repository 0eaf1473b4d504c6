#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/grid.hpp"
#include "core/search/common/deadline.hpp"
#include "core/search/common/solutions.hpp"
#include "core/search/learning/assignment.hpp"
#include "core/search/learning/branching.hpp"
#include "core/search/learning/clauses.hpp"
#include "core/search/learning/conflict_analysis.hpp"
#include "core/search/learning/constraints.hpp"
#include "core/search/learning/literal.hpp"
#include "core/search/network/network.hpp"

namespace sudoku::detail::learning {

/// A clause-learning search. It can be asked many questions about one
/// puzzle, and what it learns from each serves the next.
class Solver {
 public:
  /// `network` and `deadline` must outlive the solver.
  Solver(const Grid& givens, const Network& network, Deadline& deadline);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  /// Looks for a solution in which all of `assumptions` hold. They bind this call only.
  Outcome solve(Literals assumptions = {});
  /// After kSolved without assumptions, moves on to a solution not yet seen. It keeps no list of
  /// those seen, and leaves the solver fit for nothing but more calls to `solve_next`.
  Outcome solve_next();
  /// After kUndecided, goes on from where the search stopped. The span of assumptions that `solve`
  /// was given must still be valid.
  Outcome resume();

  /// The solution just found. Call it only after kSolved.
  Grid solution() const;
  /// After kUnsolvable, a subset of the assumptions that cannot all hold.
  const std::vector<Literal>& blamed() const { return blamed_; }

  /// Steers the search toward the filled cells of `grid`.
  void aim_at(const Grid& grid);
  /// From now on, at least one of `literals` must hold.
  void require_any(Literals literals);

 private:
  void add_rules(const Grid& givens);

  /// The literals of a conflict, if there is one.
  std::optional<Literals> propagate();
  std::optional<Literals> propagate_clauses();
  /// Opens a level and assigns the assumptions. Returns false if one of them is already false.
  bool assume();
  void decide();
  void learn_from(Literals conflict);
  void reverse_last_decision();
  void restart();
  void apply_subsets();
  void undo_to(int level);

  const Network& network_;
  Pace pace_;
  int variable_capacity_;
  Assignment assignment_;
  Constraints constraints_;
  Clauses clauses_;
  Branching branching_;
  ConflictAnalysis analysis_;

  Literals assumptions_;
  int variable_count_;
  /// How far along the trail the rivals have been ruled out, and the clauses consulted.
  int rivals_done_ = 0;
  int clauses_done_ = 0;
  /// Levels up to this one record which solutions have been seen, so no jump may undo them.
  int floor_ = 0;
  bool is_exhausted_ = false;
  /// The last `propagate` found no constraint due, so nothing more follows from the trail.
  bool is_settled_ = false;
  bool are_subsets_due_ = false;
  int conflicts_since_restart_ = 0;
  int restarts_ = 0;
  std::array<Literal, 2> clash_{};
  std::vector<Literal> open_literals_;
  std::vector<Literal> blamed_;
};

/// The placements of the filled cells of `grid`, in order.
std::vector<Literal> placements_of(const Grid& grid);

}  // namespace sudoku::detail::learning
