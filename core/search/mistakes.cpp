#include "core/search/mistakes.hpp"

#include "core/search/nearest.hpp"
#include "core/search/search.hpp"

namespace sudoku {
namespace {

using Status = Mistakes::Status;

/// The wrong entries and the lost givens. Any other empty cell is no mistake.
Mistakes compare(const Grid& attempt, const Grid& givens, const Grid& solution, bool ambiguous) {
  Mistakes mistakes{.status = Status::kNone, .ambiguous = ambiguous};
  for (Cell cell = 0; cell < attempt.cell_count(); ++cell) {
    if (attempt[cell] == solution[cell]) continue;
    if (attempt[cell] == kEmpty && givens[cell] == kEmpty) continue;
    mistakes.status = Status::kFound;
    mistakes.fixes.push_back({.cell = cell, .from = attempt[cell], .to = solution[cell]});
  }
  return mistakes;
}

/// Only a puzzle with one solution can tell the mistakes of an attempt that is far from it.
Mistakes compare_with_only_solution(const Grid& attempt, const Grid& puzzle, const Rules& rules,
                                    Deadline& deadline) {
  const Solutions solutions = find_solutions(puzzle, rules, 2, deadline);
  switch (solutions.uniqueness()) {
    case Uniqueness::kUnique:
      return compare(attempt, puzzle, solutions.first[0], /*ambiguous=*/false);
    case Uniqueness::kMultiple:
      return {.status = Status::kTooMany};
    case Uniqueness::kUnsolvable:
      return {.status = Status::kUnsolvable};
    case Uniqueness::kUndecided:
      break;
  }
  return {.status = Status::kUndecided};
}

}  // namespace

Mistakes find_mistakes(const Grid& attempt, const Grid* puzzle, const Rules& rules,
                       Deadline& deadline) {
  const Grid givens = puzzle != nullptr ? *puzzle : Grid{.size = attempt.size};
  Grid entries = attempt;
  int lost_givens = 0;
  for (Cell cell = 0; cell < attempt.cell_count(); ++cell) {
    if (givens[cell] == kEmpty) continue;
    if (attempt[cell] != givens[cell]) ++lost_givens;
    entries[cell] = kEmpty;
  }

  if (lost_givens == 0 && find_solutions(attempt, rules, 1, deadline).count != 0) {
    return {.status = Status::kNone};
  }
  // The puzzle is judged last: an attempt that is nearly right can be far easier to mend.
  if (lost_givens <= kMaxFixes) {
    const Nearest nearest =
        find_nearest_solution(entries, givens, kMaxFixes - lost_givens, rules, deadline);
    if (nearest.outcome == general::Outcome::kUndecided) return {.status = Status::kUndecided};
    if (nearest.outcome == general::Outcome::kSolved) {
      return compare(attempt, givens, nearest.solution, nearest.ambiguous);
    }
  }
  if (puzzle == nullptr) return {.status = Status::kTooMany};
  return compare_with_only_solution(attempt, *puzzle, rules, deadline);
}

}  // namespace sudoku
