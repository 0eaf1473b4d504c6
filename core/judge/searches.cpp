#include "core/judge/searches.hpp"

#include "core/check/violations.hpp"
#include "core/search/search.hpp"

namespace sudoku::detail {

PuzzleRules::PuzzleRules(const Record& record, const Rules& rules) : rules_(rules) {
  if (!record.marks.empty() && !record.puzzle)
    within_marks_.emplace(rules).keep_within(record.marks);
}

Mistakes find_mistakes(const Record& record, const Rules& rules, Deadline& deadline) {
  const Grid* const stored = record.stored_solution();
  if (stored == nullptr) return find_mistakes(record.grid, record.givens(), rules, deadline);
  // One that breaks a rule that is known settles nothing.
  if (!find_violations(*stored, record.givens(), rules).empty())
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
