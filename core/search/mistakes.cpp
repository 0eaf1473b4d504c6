#include "core/search/mistakes.hpp"

#include <span>

#include "core/search/nearest.hpp"
#include "core/search/search.hpp"
#include "core/search/searcher.hpp"

namespace sudoku::detail {
namespace {

using Status = Mistakes::Status;

/// About a fifth of a second.
constexpr int kPollsToJudgePuzzleFirst = 2000;

/// The wrong entries and the lost givens. Any other empty cell is no mistake.
std::vector<Fix> compare(const Grid& attempt, const Grid& givens, const Grid& solution) {
  std::vector<Fix> fixes;
  for (Cell cell = 0; cell < attempt.cell_count(); ++cell) {
    if (attempt[cell] == solution[cell]) continue;
    if (attempt[cell] == kEmpty && givens[cell] == kEmpty) continue;
    fixes.push_back({.cell = cell, .from = attempt[cell], .to = solution[cell]});
  }
  return fixes;
}

/// `solutions` are equally near to the attempt, and there is at least one.
Mistakes mistakes_by(std::span<const Grid> solutions, const Grid& attempt, const Grid& givens) {
  Mistakes mistakes{.fixes = compare(attempt, givens, solutions.front())};
  mistakes.status = mistakes.fixes.empty() ? Status::kNone : Status::kFound;
  for (const Grid& solution : solutions.subspan(1)) {
    mistakes.alternatives.push_back(compare(attempt, givens, solution));
  }
  return mistakes;
}

/// Whether every solution of the puzzle has the values that `fixes` write. False if time runs out.
bool are_forced(std::span<const Fix> fixes, const Grid& puzzle, const Rules& rules,
                Deadline& deadline) {
  std::vector<learning::Literal> denials;
  for (const Fix& fix : fixes) {
    denials.push_back(learning::negated(learning::placement(fix.cell, fix.to)));
  }
  Searcher searcher(puzzle, rules, deadline);
  searcher.require_any(denials);
  return searcher.solve({}) == Outcome::kUnsolvable;
}

/// Only a puzzle with one solution can tell the mistakes of an attempt that is far from it.
Mistakes compare_with_only_solution(const Grid& attempt, const Grid& puzzle, const Rules& rules,
                                    Deadline& deadline) {
  const Solutions solutions = find_solutions(puzzle, rules, 2, deadline);
  switch (solutions.uniqueness()) {
    case Uniqueness::kUnique:
      return compare_with_solution(attempt, puzzle, solutions.first[0]);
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

Mistakes compare_with_solution(const Grid& attempt, const Grid& givens, const Grid& solution) {
  Mistakes mistakes = mistakes_by({&solution, 1}, attempt, givens);
  mistakes.certain = true;
  return mistakes;
}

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
  // Rules are clues too, and often all that a puzzle has.
  const bool has_rules = !rules.constraints().empty();
  if (has_rules) {
    Deadline turn(deadline, kPollsToJudgePuzzleFirst);
    Mistakes mistakes = compare_with_only_solution(attempt, givens, rules, turn);
    if (mistakes.status != Status::kTooMany && mistakes.status != Status::kUndecided)
      return mistakes;
  }
  // Otherwise the puzzle is judged last: an attempt that is nearly right can be far easier to mend.
  const bool has_clues = puzzle != nullptr || has_rules;
  if (lost_givens <= kMaxFixes) {
    const Nearest nearest =
        find_nearest_solutions(entries, givens, kMaxFixes - lost_givens, rules, deadline);
    if (nearest.outcome == Outcome::kUndecided) return {.status = Status::kUndecided};
    if (nearest.outcome == Outcome::kSolved) {
      Mistakes mistakes = mistakes_by(nearest.solutions, attempt, givens);
      mistakes.certain = has_clues && mistakes.alternatives.empty() &&
                         are_forced(mistakes.fixes, givens, rules, deadline);
      return mistakes;
    }
  }
  if (!has_clues) return {.status = Status::kTooMany};
  return compare_with_only_solution(attempt, givens, rules, deadline);
}

}  // namespace sudoku::detail
