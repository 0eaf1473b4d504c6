#include "core/judge/verdict.hpp"

#include <algorithm>

#include "core/build.hpp"
#include "core/check/describe.hpp"
#include "core/search/search.hpp"
#include "core/text/syntax/field.hpp"

namespace sudoku::detail {
namespace {

/// One wrong digit breaks a row, a column and a box, and may change a given.
constexpr int kMostReasons = 4;

std::string describe_violations(const Verdict& verdict, const Record& record) {
  const int count = static_cast<int>(verdict.violations.size());
  std::string reasons =
      describe(std::span(verdict.violations).first(std::min(count, kMostReasons)), record);
  if (count <= kMostReasons) return reasons;
  return message("{} And {} more.", {reasons, count - kMostReasons});
}

void add_differences(const Grid& grid, const Grid& stored, std::vector<Violation>& violations) {
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    if (grid[cell] == kEmpty || grid[cell] == stored[cell]) continue;
    violations.push_back({.kind = Violation::Kind::kStoredSolution,
                          .value = grid[cell],
                          .given = stored[cell],
                          .cell = cell});
  }
}

std::string describe_status(const Verdict& verdict, const Record& record) {
  switch (verdict.status) {
    case RecordStatus::kUnreadable:
      return record.error->message;
    case RecordStatus::kIncomplete:
      return message("The grid is unfinished, with {} empty cell{s}.", {record.grid.empty_count()});
    case RecordStatus::kUnsolvable:
      return message("The puzzle has no solution.{}{}",
                     {verdict.violations.empty() ? "" : " ", describe_violations(verdict, record)});
    case RecordStatus::kMultiple:
      return "The puzzle has more than one solution.";
    case RecordStatus::kUndecided:
      return "Time ran out before the puzzle was decided.";
    case RecordStatus::kUnconfirmed:
      return message(
          "No rule that is known is broken, but these may be rules, and were not checked: {}.",
          {list_names(record.info->unchecked, " and ")});
    default:
      if (!is_misplaced(record)) return describe_violations(verdict, record);
      return message(
          "The answer keeps {} of the puzzle's {} givens, so it seems to belong to another puzzle.",
          {count_kept_givens(record), record.puzzle->filled_count()});
  }
}

}  // namespace

const char* name_of(RecordStatus status) {
  static constexpr const char* kNames[kRecordStatusCount] = {
      "solved",     "unique",   "incomplete", "invalid",    "unreadable",
      "unsolvable", "multiple", "undecided",  "unconfirmed"};
  return kNames[static_cast<int>(status)];
}

Verdict judge(const Record& record, const Rules& rules) {
  Verdict verdict{RecordStatus::kInvalid, find_violations(record.grid, record.givens(), rules)};
  const Grid* const stored = kIsSmallBuild ? nullptr : record.stored_solution();
  if (stored != nullptr) add_differences(record.grid, *stored, verdict.violations);
  if (verdict.violations.empty()) {
    const bool is_sure = !record.has_unchecked() || stored != nullptr;
    verdict.status = !record.grid.is_full() ? RecordStatus::kIncomplete
                     : is_sure              ? RecordStatus::kSolved
                                            : RecordStatus::kUnconfirmed;
  }
  return verdict;
}

Verdict judge_uniqueness(const Record& record, const Rules& rules, Deadline& deadline) {
  if (record.puzzle) {
    if (Verdict verdict = judge(record, rules); !verdict.passes()) return verdict;
  }
  const Grid& puzzle = record.puzzle_or_grid();
  const Solutions found = find_solutions(puzzle, *PuzzleRules(record, rules), 2, deadline);
  if (is_unconfirmed(found, record)) return {RecordStatus::kUnconfirmed};
  switch (found.uniqueness()) {
    case Uniqueness::kUnique:
      return {RecordStatus::kUnique};
    case Uniqueness::kMultiple:
      return {RecordStatus::kMultiple};
    case Uniqueness::kUndecided:
      return {RecordStatus::kUndecided};
    default:
      return {RecordStatus::kUnsolvable, find_violations(puzzle, nullptr, rules)};
  }
}

int count_kept_givens(const Record& record) {
  int kept = 0;
  for (Cell cell = 0; cell < record.grid.cell_count(); ++cell)
    kept += record.grid[cell] != kEmpty && record.grid[cell] == (*record.puzzle)[cell] ? 1 : 0;
  return kept;
}

bool is_misplaced(const Record& record) {
  if (record.error || !record.puzzle || !record.grid.is_full()) return false;
  const int givens = record.puzzle->filled_count();
  return givens > kMostReasons && 2 * count_kept_givens(record) < givens;
}

std::string describe(const Verdict& verdict, const Record& record) {
  std::string text = describe_status(verdict, record);
  if (!verdict.lost_marks.empty()) text += describe(verdict.lost_marks, record);
  return text;
}

}  // namespace sudoku::detail
