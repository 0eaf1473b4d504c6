#include "core/judge/searches.hpp"

#include "core/judge/fixes.hpp"
#include "core/judge/interface/ask.hpp"
#include "core/judge/verdict.hpp"
#include "core/search/explain.hpp"
#include "core/search/search.hpp"
#include "sudoku/validator.hpp"

namespace sudoku {
namespace {

using detail::Deadline;
using detail::PuzzleRules;
using detail::Record;
using detail::Rules;
using detail::Solutions;

void set_solutions(const Solutions& found, const Record& record, Analysis& result) {
  result.status = status_of(found, record);
  // A solution found before time ran out could be taken for the only one.
  if (result.status == Analysis::Status::kUndecided) return;
  for (std::size_t i = 0; i < found.count; ++i)
    result.solutions.push_back(cells_of(found.first[i]));
}

void set_reason(detail::Explanation found, const Rules& rules, Explanation& result) {
  if (!found.reason) return;
  if (result.status == Analysis::Status::kUnique) {
    result.redundant = std::move(found.reason);
  } else if (result.status == Analysis::Status::kMultiple) {
    result.undetermined = std::move(found.reason);
  } else if (result.status == Analysis::Status::kUnsolvable) {
    result.contradiction = std::move(found.reason);
    if (!rules.list().empty()) result.contradicting_rules = std::move(found.rules);
  }
}

SolutionCount::Status status_of_count(const Solutions& found, const Record& record,
                                      std::uint64_t limit) {
  if (is_unconfirmed(found, record)) return SolutionCount::Status::kUnconfirmed;
  if (found.count >= limit) return SolutionCount::Status::kAtLeast;
  return found.timed_out ? SolutionCount::Status::kUndecided : SolutionCount::Status::kExact;
}

void set_mistakes(const detail::Mistakes& found, const Record& record, Mistakes& result) {
  const bool is_unsure = found.status == Mistakes::Status::kNone && !can_be_confirmed(record);
  result.status = is_unsure ? Mistakes::Status::kUnconfirmed : found.status;
  if (found.status != Mistakes::Status::kFound) return;
  result.fixes = found.fixes;
  result.message = describe(found, record);
  result.certain = found.certain;
  result.ambiguous = !found.alternatives.empty();
  for (const std::vector<Fix>& fixes : found.alternatives)
    result.alternatives.push_back({fixes, describe_changes(fixes, record)});
}

}  // namespace

Mistakes find_mistakes(GridView grid, const Options& options, Timeout timeout) {
  return detail::ask<Mistakes>(
      grid, options, [&](const Record& record, const Rules& rules, Mistakes& result) {
        Deadline deadline = detail::deadline_after(timeout);
        set_mistakes(detail::find_mistakes(record, rules, deadline), record, result);
        result.lost_marks = find_lost_marks(record, rules, deadline);
      });
}

Analysis analyze(GridView puzzle, const Options& options, Timeout timeout) {
  return detail::ask<Analysis>(
      puzzle, options, [&](const Record& record, const Rules& rules, Analysis& result) {
        Deadline deadline = detail::deadline_after(timeout);
        set_solutions(
            find_solutions(record.puzzle_or_grid(), *PuzzleRules(record, rules), 2, deadline),
            record, result);
      });
}

Explanation explain(GridView puzzle, const Options& options, Timeout timeout) {
  return detail::ask<Explanation>(
      puzzle, options, [&](const Record& record, const Rules& rules, Explanation& result) {
        Deadline deadline = detail::deadline_after(timeout);
        detail::Explanation found =
            detail::explain(record.puzzle_or_grid(), *PuzzleRules(record, rules), deadline);
        set_solutions(found.solutions, record, result);
        set_reason(std::move(found), rules, result);
      });
}

SolutionCount count_solutions(GridView puzzle, const Options& options, Timeout timeout) {
  return detail::ask<SolutionCount>(
      puzzle, options, [&](const Record& record, const Rules& rules, SolutionCount& result) {
        Deadline deadline = detail::deadline_after(timeout);
        const Solutions found = find_solutions(record.puzzle_or_grid(), *PuzzleRules(record, rules),
                                               options.limit, deadline);
        result.status = status_of_count(found, record, options.limit);
        result.count = found.count;
      });
}

Mistakes find_mistakes(GridView grid, Timeout timeout) { return find_mistakes(grid, {}, timeout); }
Analysis analyze(GridView puzzle, Timeout timeout) { return analyze(puzzle, {}, timeout); }
Explanation explain(GridView puzzle, Timeout timeout) { return explain(puzzle, {}, timeout); }
SolutionCount count_solutions(GridView puzzle, Timeout timeout) {
  return count_solutions(puzzle, {}, timeout);
}

}  // namespace sudoku
