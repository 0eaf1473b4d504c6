#include "core/judge/streams/scores.hpp"

#include <array>

#include "core/judge/streams/report.hpp"
#include "core/search/search.hpp"

namespace sudoku::detail {

void add_to(Counts& counts, RecordStatus status) {
  // These are in the order of the statuses.
  static constexpr std::array kCounters{
      &Counts::solved,   &Counts::unique,     &Counts::incomplete,
      &Counts::invalid,  &Counts::unreadable, &Counts::unsolvable,
      &Counts::multiple, &Counts::undecided,  &Counts::unconfirmed};
  ++(counts.*kCounters[static_cast<std::size_t>(status)]);
}

std::optional<CellScore> score_cells(const Record& record, Judge& judge, Deadline& deadline) {
  if (!record.puzzle) return std::nullopt;
  // The puzzle is prepared by itself, since its answer may be unreadable.
  Record puzzle{.grid = *record.puzzle,
                .puzzle = record.puzzle,
                .reference = record.reference,
                .box = record.box,
                .info = record.info};
  const Rules* const rules = judge.prepare(puzzle);
  if (rules == nullptr) return std::nullopt;
  const Grid* solution = puzzle.stored_solution();
  Solutions found;
  if (solution == nullptr) {
    found = find_solutions(puzzle.grid, *rules, 2, deadline);
    if (found.uniqueness() != Uniqueness::kUnique) return std::nullopt;
    solution = found.first.data();
  }
  CellScore score;
  for (Cell cell = 0; cell < puzzle.grid.cell_count(); ++cell) {
    if (puzzle.grid[cell] != kEmpty) continue;
    ++score.of;
    if (!record.error && record.grid[cell] == (*solution)[cell]) ++score.right;
  }
  return score;
}

void Scores::add(const Record& record, RecordStatus status, CellScore cells) {
  // The mark keeps a group whose name is empty apart from the records that have none.
  const std::string key = record.group ? '=' + *record.group : "";
  const auto [entry, is_new] = indexes_.try_emplace(key, scores_.size());
  if (is_new) scores_.push_back({.group = record.group});
  Score& score = scores_[entry->second];
  ++score.records;
  if (passes(status)) ++score.passed;
  add_to(score.counts, status);
  score.cells.right += cells.right;
  score.cells.of += cells.of;
}

}  // namespace sudoku::detail
