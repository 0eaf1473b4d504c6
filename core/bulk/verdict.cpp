#include "core/bulk/verdict.hpp"

#include <algorithm>

#include "core/check/describe.hpp"
#include "core/search/search.hpp"

namespace sudoku {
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

}  // namespace

const char* name_of(RecordStatus status) {
  static constexpr const char* kNames[kRecordStatusCount] = {"solved",   "unique",     "incomplete",
                                                             "invalid",  "unreadable", "unsolvable",
                                                             "multiple", "undecided"};
  return kNames[static_cast<int>(status)];
}

Verdict judge(const Record& record, const Rules& rules) {
  Verdict verdict{RecordStatus::kInvalid, find_violations(record.grid, record.givens(), rules)};
  if (verdict.violations.empty()) {
    verdict.status = record.grid.is_full() ? RecordStatus::kSolved : RecordStatus::kIncomplete;
  }
  return verdict;
}

Verdict judge_uniqueness(const Record& record, const Rules& rules, Deadline& deadline) {
  if (record.puzzle) {
    if (Verdict verdict = judge(record, rules); !verdict.passes()) return verdict;
  }
  const Grid& puzzle = record.puzzle_or_grid();
  switch (find_solutions(puzzle, rules, 2, deadline).uniqueness()) {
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

std::string describe(const Verdict& verdict, const Record& record) {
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
    default:
      return describe_violations(verdict, record);
  }
}

}  // namespace sudoku
