#include "core/judge/searches.hpp"

#include "core/check/check.hpp"
#include "core/search/search.hpp"

namespace sudoku::detail {

PuzzleRules::PuzzleRules(const Record& record, const Rules& rules) : rules_(rules) {
  if (!record.marks.empty() && !record.puzzle)
    within_marks_.emplace(rules).keep_within(record.marks);
}

Deadline deadline_after(Timeout timeout) {
  const auto now = [] {
    return Timeout(std::chrono::steady_clock::now().time_since_epoch()).count();
  };
  // Not a number would never be reached.
  return {now, timeout.count() >= 0 ? timeout.count() : 0};
}

Analysis::Status status_of(const Solutions& found, const Record& record) {
  if (is_unconfirmed(found, record)) return Analysis::Status::kUnconfirmed;
  switch (found.uniqueness()) {
    case Uniqueness::kUnique:
      return Analysis::Status::kUnique;
    case Uniqueness::kMultiple:
      return Analysis::Status::kMultiple;
    case Uniqueness::kUnsolvable:
      return Analysis::Status::kUnsolvable;
    case Uniqueness::kUndecided:
      break;
  }
  return Analysis::Status::kUndecided;
}

Mistakes find_mistakes(const Record& record, const Rules& rules, Deadline& deadline) {
  const Grid* const stored = record.stored_solution();
  if (stored == nullptr) return find_mistakes(record.grid, record.givens(), rules, deadline);
  // A stored solution that breaks a known rule settles nothing.
  if (!keeps_rules(*stored, rules) || (record.puzzle && !keeps_givens(*stored, *record.puzzle)))
    return {.status = Mistakes::Status::kUnsolvable};
  return compare_with_solution(
      record.grid, record.puzzle ? *record.puzzle : Grid{.size = stored->size}, *stored);
}

std::optional<std::vector<LostMark>> find_lost_marks(const Record& record, const Rules& rules,
                                                     Deadline& deadline) {
  if (record.marks.empty()) return std::nullopt;
  const Grid* solution = record.stored_solution();
  Solutions found;
  for (const Grid* clues : {record.givens(), &record.grid}) {
    if (solution != nullptr || clues == nullptr) continue;
    found = find_solutions(*clues, rules, 2, deadline);
    if (found.uniqueness() == Uniqueness::kUnique) solution = found.first.data();
  }
  if (solution == nullptr) return std::nullopt;
  std::vector<LostMark> lost;
  for (Cell cell = 0; cell < record.grid.cell_count(); ++cell) {
    const Value value = (*solution)[cell];
    if (record.marks[cell] != 0 && (record.marks[cell] & only(value)) == 0)
      lost.push_back({cell, value});
  }
  return lost;
}

}  // namespace sudoku::detail
