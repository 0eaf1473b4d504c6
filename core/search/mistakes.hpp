#pragma once

#include <vector>

#include "core/model/grid.hpp"
#include "core/rules/rules.hpp"
#include "core/search/common/deadline.hpp"
#include "sudoku/results.hpp"

namespace sudoku::detail {

/// The most changes that are searched for where no uniquely solvable puzzle gives the answer.
inline constexpr int kMaxFixes = 6;
/// The most fixes that are listed beside the first, where several are equally small.
inline constexpr int kMaxAlternatives = 20;

struct Mistakes {
  /// A search gives neither kUnreadable nor kUnconfirmed.
  using Status = sudoku::Mistakes::Status;

  Status status = Status::kUndecided;
  /// In ascending order of cell.
  std::vector<Fix> fixes;
  /// Other fixes that are as small. Those that blame other cells come first.
  std::vector<std::vector<Fix>> alternatives;
  /// The givens allow the cells of `fixes` no other values. Any other fix is a guess.
  bool certain = false;
};

/// The mistakes of an attempt at a puzzle whose one solution is known.
Mistakes compare_with_solution(const Grid& attempt, const Grid& givens, const Grid& solution);

/// The fewest entries of `attempt` to change so that it is solved, or can still be finished. The
/// givens of `puzzle`, which may be null, are kept, and restored where the attempt has lost them.
Mistakes find_mistakes(const Grid& attempt, const Grid* puzzle, const Rules& rules,
                       Deadline& deadline);

}  // namespace sudoku::detail
