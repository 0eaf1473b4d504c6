#pragma once

// Neither solver is the better on every puzzle. Backtracking is faster on sums and jigsaws, and
// clause learning on large grids and where a few cells hide a contradiction. So they take turns,
// and the first to finish answers.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/search/backtracking/solver.hpp"
#include "core/search/common/solutions.hpp"
#include "core/search/learning/solver.hpp"
#include "core/search/network/network.hpp"

namespace sudoku::detail {

/// `find_solutions` for any rules, less those in `dropped`.
Solutions find_general_solutions(const Grid& puzzle, const Rules& rules, std::uint64_t limit,
                                 Deadline& deadline, const Numbers& dropped = {});

/// Answers many questions about one puzzle.
class Searcher {
 public:
  /// `deadline` must outlive the searcher.
  Searcher(const Grid& givens, const Rules& rules, Deadline& deadline, const Numbers& dropped = {});

  /// Looks for a solution in which all of `assumptions` hold. They bind this call only.
  Outcome solve(learning::Literals assumptions);
  /// After kSolved.
  const Grid& solution() const { return solution_; }
  /// After kUnsolvable: some of the assumptions, which cannot all hold.
  learning::Literals blamed() const { return blamed_; }

  /// From now on, at least one of `literals` must hold. Only the learner can go on with that.
  void require_any(learning::Literals literals);
  /// Lets a caller steer the learner, which changes its speed and never its answers.
  learning::Solver& learner() { return learner_; }

 private:
  bool start_backtracking(learning::Literals assumptions);

  Deadline& deadline_;
  Deadline turn_;
  Grid givens_;
  Network network_;
  learning::Solver learner_;
  std::optional<backtracking::Solver> backtracker_;
  Grid solution_;
  std::vector<learning::Literal> blamed_;
};

}  // namespace sudoku::detail
