#include "core/search/general/count.hpp"

#include <bit>
#include <vector>

#include "core/check/violations.hpp"
#include "core/search/general/solver.hpp"

namespace sudoku {
namespace {

using namespace general;

/// Values that no given uses can be renamed at will, so if there is a solution, there is one with
/// those values in ascending order along the first row. Returns denials that follow from that. They
/// spare a search that must fail from failing once for each renaming.
std::vector<Literal> order_unused_values(const Grid& puzzle) {
  ValueSet unused = all_values(puzzle.size);
  for (const Value value : puzzle.cells()) unused &= ~only(value);
  std::vector<Literal> denials;
  for (ValueSet rest = unused; rest != 0; rest &= rest - 1) {
    const int lesser = std::popcount(unused & ~rest);
    const int greater = std::popcount(rest) - 1;
    for (Cell cell = 0; cell < puzzle.size; ++cell) {
      const bool leaves_room = cell >= lesser && cell + greater < puzzle.size;
      if (!leaves_room) denials.push_back(negated(placement(cell, least(rest))));
    }
  }
  return denials;
}

}  // namespace

Solutions find_general_solutions(const Grid& puzzle, const Rules& rules, std::uint64_t limit,
                                 Deadline& deadline) {
  Solutions found;
  if (!find_violations(puzzle, nullptr, rules).empty()) return found;
  if (puzzle.is_full()) {
    found.first[found.count++] = puzzle;
    return found;
  }

  Solver solver(puzzle, rules, deadline);
  const std::vector<Literal> order = order_unused_values(puzzle);
  Outcome outcome = solver.solve(order);
  // The count must take in every order. This goes straight back to the solution just found.
  if (outcome == Outcome::kSolved && !order.empty()) outcome = solver.solve();

  for (; outcome == Outcome::kSolved; outcome = solver.solve_next()) {
    if (found.count < found.first.size()) found.first[found.count] = solver.solution();
    if (++found.count >= limit) break;
  }
  found.timed_out = outcome == Outcome::kUndecided;
  return found;
}

}  // namespace sudoku
