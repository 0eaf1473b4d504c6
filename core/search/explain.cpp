#include "core/search/explain.hpp"

#include "core/search/general/solver.hpp"
#include "core/search/search.hpp"

namespace sudoku {
namespace {

using namespace general;
using Cells = std::optional<std::vector<Cell>>;

std::vector<Cell> filled_cells(const Grid& grid) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    if (grid[cell] != kEmpty) cells.push_back(cell);
  }
  return cells;
}

/// A given is redundant if the others leave its cell no other value.
Cells find_redundant(const Grid& puzzle, const Grid& solution, const Rules& rules,
                     Deadline& deadline) {
  Solver solver(Grid{.size = puzzle.size}, rules, deadline);
  std::vector<Literal> givens = placements_of(puzzle);
  Grid redundant = puzzle;
  for (Literal& given : givens) {
    solver.aim_at(solution);
    given = negated(given);
    const Outcome outcome = solver.solve(givens);
    given = negated(given);
    if (outcome == Outcome::kUndecided) return std::nullopt;
    if (outcome == Outcome::kSolved) redundant[cell_of(given)] = kEmpty;
  }
  return filled_cells(redundant);
}

/// Asks for a solution that differs from the first in each cell, unless one has been seen already.
Cells find_undetermined(const Grid& puzzle, const Solutions& solutions, const Rules& rules,
                        Deadline& deadline) {
  const Grid& first = solutions.first[0];
  Grid undetermined{.size = puzzle.size};
  const auto compare = [&](const Grid& other) {
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
      if (other[cell] != first[cell]) undetermined[cell] = other[cell];
    }
  };
  compare(solutions.first[1]);

  Solver solver(puzzle, rules, deadline);
  solver.aim_at(first);
  for (const Literal usual : placements_of(first)) {
    if (undetermined[cell_of(usual)] != kEmpty) continue;
    const Literal denial = negated(usual);
    const Outcome outcome = solver.solve({&denial, 1});
    if (outcome == Outcome::kUndecided) return std::nullopt;
    if (outcome == Outcome::kSolved) {
      compare(solver.solution());
    } else {
      solver.require_any({&usual, 1});
    }
  }
  return filled_cells(undetermined);
}

/// Drops each given in turn, and puts it back only if the rest can then be solved. Each failed
/// search also drops all the givens that it did not blame.
Cells find_contradiction(const Grid& puzzle, const Rules& rules, Deadline& deadline) {
  const Grid empty{.size = puzzle.size};
  Solver solver(empty, rules, deadline);
  Grid suspects = puzzle;
  const auto narrow_to = [&](const Grid& trial) {
    const Outcome outcome = solver.solve(placements_of(trial));
    if (outcome == Outcome::kUnsolvable) {
      suspects = empty;
      for (const Literal given : solver.blamed()) suspects[cell_of(given)] = value_of(given);
    }
    return outcome != Outcome::kUndecided;
  };
  if (puzzle != empty && !narrow_to(puzzle)) return std::nullopt;
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (suspects[cell] == kEmpty) continue;
    Grid trial = suspects;
    trial[cell] = kEmpty;
    if (!narrow_to(trial)) return std::nullopt;
  }
  return filled_cells(suspects);
}

Cells find_reason(const Grid& puzzle, const Solutions& solutions, const Rules& rules,
                  Deadline& deadline) {
  switch (solutions.uniqueness()) {
    case Uniqueness::kUnique:
      return find_redundant(puzzle, solutions.first[0], rules, deadline);
    case Uniqueness::kMultiple:
      return find_undetermined(puzzle, solutions, rules, deadline);
    case Uniqueness::kUnsolvable:
      return find_contradiction(puzzle, rules, deadline);
    case Uniqueness::kUndecided:
      break;
  }
  return std::nullopt;
}

}  // namespace

Explanation explain(const Grid& puzzle, const Rules& rules, Deadline& deadline) {
  const Solutions solutions = find_solutions(puzzle, rules, 2, deadline);
  return {solutions, find_reason(puzzle, solutions, rules, deadline)};
}

}  // namespace sudoku
