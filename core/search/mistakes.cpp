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

  // A right attempt can be far easier to finish than its puzzle is to judge.
  if (lost_givens == 0 && find_solutions(attempt, rules, 1, deadline).count != 0) {
    return {.status = Status::kNone};
  }
  if (puzzle != nullptr) {
    const Solutions solutions = find_solutions(givens, rules, 2, deadline);
    switch (solutions.uniqueness()) {
      case Uniqueness::kUnsolvable:
        return {.status = Status::kUnsolvable};
      case Uniqueness::kUndecided:
        return {.status = Status::kUndecided};
      case Uniqueness::kUnique:
        return compare(attempt, givens, solutions.first[0], /*ambiguous=*/false);
      case Uniqueness::kMultiple:
        break;
    }
  }
  if (lost_givens > kMaxFixes) return {.status = Status::kTooMany};

  const Nearest nearest =
      find_nearest_solution(entries, givens, kMaxFixes - lost_givens, rules, deadline);
  if (nearest.outcome == general::Outcome::kUndecided) return {.status = Status::kUndecided};
  if (nearest.outcome == general::Outcome::kUnsolvable) return {.status = Status::kTooMany};
  return compare(attempt, givens, nearest.solution, nearest.ambiguous);
}

}  // namespace sudoku
