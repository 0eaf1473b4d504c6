#include "core/search/explain.hpp"

#include "core/search/search.hpp"
#include "core/search/searcher.hpp"

namespace sudoku::detail {
namespace {

using namespace learning;
/// Absent if time ran out.
using Finding = std::optional<Numbers>;

std::vector<Cell> filled_cells(const Grid& grid) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    if (grid[cell] != kEmpty) cells.push_back(cell);
  }
  return cells;
}

/// A given is redundant if the others leave its cell no other value.
Finding find_redundant(const Grid& puzzle, const Grid& solution, const Rules& rules,
                       Deadline& deadline) {
  Searcher solver(Grid{.size = puzzle.size}, rules, deadline);
  std::vector<Literal> givens = placements_of(puzzle);
  Grid redundant = puzzle;
  for (Literal& given : givens) {
    solver.learner().aim_at(solution);
    given = negated(given);
    const Outcome outcome = solver.solve(givens);
    given = negated(given);
    if (outcome == Outcome::kUndecided) return std::nullopt;
    if (outcome == Outcome::kSolved) redundant[cell_of(given)] = kEmpty;
  }
  return filled_cells(redundant);
}

/// Asks for a solution that differs from the first in each cell, unless one has been seen already.
Finding find_undetermined(const Grid& puzzle, const Solutions& solutions, const Rules& rules,
                          Deadline& deadline) {
  const Grid& first = solutions.first[0];
  Grid undetermined{.size = puzzle.size};
  const auto compare = [&](const Grid& other) {
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
      if (other[cell] != first[cell]) undetermined[cell] = other[cell];
    }
  };
  compare(solutions.first[1]);

  Searcher solver(puzzle, rules, deadline);
  solver.learner().aim_at(first);
  for (const Literal usual : placements_of(first)) {
    if (undetermined[cell_of(usual)] != kEmpty) continue;
    const Literal denial = negated(usual);
    const Outcome outcome = solver.solve({&denial, 1});
    if (outcome == Outcome::kUndecided) return std::nullopt;
    if (outcome == Outcome::kSolved) {
      compare(solver.solution());
    } else {
      solver.learner().require_any({&usual, 1});
    }
  }
  return filled_cells(undetermined);
}

/// The rules that can be dropped from an unsolvable puzzle together, with no more to follow. It
/// tries them in blocks that halve, since of many rules few tend to matter.
Finding find_blameless_rules(const Grid& puzzle, const Rules& rules, Deadline& deadline) {
  Numbers blameless;
  Numbers suspects;
  for (int rule = 0; rule < std::ssize(rules.list()); ++rule) suspects.push_back(rule);
  for (std::size_t block = std::bit_ceil(suspects.size()); block > 0; block /= 2) {
    Numbers needed;
    for (std::size_t start = 0; start < suspects.size(); start += block) {
      const Cells part = Cells(suspects).subspan(start, std::min(block, suspects.size() - start));
      blameless.insert(blameless.end(), part.begin(), part.end());
      const Solutions found = find_general_solutions(puzzle, rules, 1, deadline, blameless);
      // Each search may be too short to look at the clock by itself.
      if (found.timed_out || deadline.expired()) return std::nullopt;
      if (found.count == 0) continue;
      blameless.resize(blameless.size() - part.size());
      needed.insert(needed.end(), part.begin(), part.end());
    }
    suspects = needed;
  }
  return blameless;
}

/// Drops each given in turn, and puts it back only if the rest can then be solved. Each failed
/// search also drops all the givens that it did not blame.
Finding find_contradiction(const Grid& puzzle, const Rules& rules, const Numbers& dropped,
                           Deadline& deadline) {
  const Grid empty{.size = puzzle.size};
  Searcher solver(empty, rules, deadline, dropped);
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

/// The rules go first, while all the givens still keep each search short.
void explain_contradiction(const Grid& puzzle, const Rules& rules, Deadline& deadline,
                           Explanation& explanation) {
  const Finding blameless = find_blameless_rules(puzzle, rules, deadline);
  if (!blameless) return;
  explanation.reason = find_contradiction(puzzle, rules, *blameless, deadline);
  for (int rule = 0; explanation.reason && rule < std::ssize(rules.list()); ++rule) {
    if (std::ranges::count(*blameless, rule) == 0) explanation.rules.push_back(rule);
  }
}

}  // namespace

Explanation explain(const Grid& puzzle, const Rules& rules, Deadline& deadline) {
  Explanation explanation{find_solutions(puzzle, rules, 2, deadline)};
  const Solutions& solutions = explanation.solutions;
  const Uniqueness uniqueness = solutions.uniqueness();
  if (uniqueness == Uniqueness::kUnique) {
    explanation.reason = find_redundant(puzzle, solutions.first[0], rules, deadline);
  } else if (uniqueness == Uniqueness::kMultiple) {
    explanation.reason = find_undetermined(puzzle, solutions, rules, deadline);
  } else if (uniqueness == Uniqueness::kUnsolvable) {
    explain_contradiction(puzzle, rules, deadline, explanation);
  }
  return explanation;
}

}  // namespace sudoku::detail
