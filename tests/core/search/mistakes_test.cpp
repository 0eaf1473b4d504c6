#include "core/search/mistakes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "tests/core/search/brute_force.hpp"
#include "tests/core/search/samples.hpp"

namespace sudoku::detail::test {
namespace {

using Status = Mistakes::Status;
/// The cell, its value and the right value, for each change.
using Changes = std::vector<std::tuple<Cell, int, int>>;

Mistakes mistakes_in(const Grid& attempt, const Grid* puzzle, const Rules& rules) {
  Deadline never;
  return find_mistakes(attempt, puzzle, rules, never);
}

Changes changes_of(const std::vector<Fix>& fixes) {
  Changes changes;
  for (const Fix& fix : fixes) changes.emplace_back(fix.cell, fix.from, fix.to);
  return changes;
}

Changes changes_of(const Mistakes& mistakes) { return changes_of(mistakes.fixes); }

std::vector<Cell> cells_of(const Changes& changes) {
  std::vector<Cell> cells;
  for (const auto& [cell, from, to] : changes) cells.push_back(cell);
  return cells;
}

Changes changes_between(const Grid& attempt, const Grid& solution, const Grid& givens = {}) {
  Changes changes;
  for (Cell cell = 0; cell < attempt.cell_count(); ++cell) {
    const bool counts = attempt[cell] != kEmpty || givens[cell] != kEmpty;
    if (counts && attempt[cell] != solution[cell]) {
      changes.emplace_back(cell, attempt[cell], solution[cell]);
    }
  }
  return changes;
}

std::set<Changes> smallest_fixes(const Grid& attempt, const Grid& givens, const Rules& rules) {
  const std::vector<Grid> solutions = list_solutions(givens, rules, 2);
  if (solutions.size() == 1) return {changes_between(attempt, solutions[0], givens)};
  std::set<Changes> fixes;
  for (const Grid& solution : list_nearest_solutions(attempt, givens, kMaxFixes, rules)) {
    Changes changes = changes_between(attempt, solution, givens);
    if (changes.size() <= kMaxFixes) fixes.insert(std::move(changes));
  }
  return fixes;
}

/// No fix is listed twice or left out while there is room, and other cells come before other
/// values.
void expect_listed(const std::set<Changes>& smallest, const Mistakes& mistakes) {
  std::set<Changes> listed{changes_of(mistakes)};
  for (const std::vector<Fix>& fixes : mistakes.alternatives) listed.insert(changes_of(fixes));
  EXPECT_TRUE(std::ranges::includes(smallest, listed));
  EXPECT_EQ(listed.size(), mistakes.alternatives.size() + 1);
  constexpr std::size_t kRoom = kMaxAlternatives + 1;
  EXPECT_EQ(listed.size(), std::min(smallest.size(), kRoom));

  const auto count_cell_sets = [](const std::set<Changes>& fixes) {
    std::set<std::vector<Cell>> cell_sets;
    for (const Changes& changes : fixes) cell_sets.insert(cells_of(changes));
    return cell_sets.size();
  };
  EXPECT_EQ(count_cell_sets(listed), std::min(count_cell_sets(smallest), kRoom));
}

bool are_forced_by(const Grid& givens, const std::vector<Fix>& fixes, const Rules& rules) {
  for (const Fix& fix : fixes) {
    Grid other = givens;
    for (Value value = 1; givens[fix.cell] == kEmpty && value <= givens.size; ++value) {
      other[fix.cell] = value;
      if (value != fix.to && !list_solutions(other, rules, 1).empty()) return false;
    }
  }
  return true;
}

Mistakes expect_as_brute_force(const Grid& attempt, const Grid* puzzle, const Rules& rules) {
  const Grid givens = puzzle != nullptr ? *puzzle : Grid{.size = attempt.size};
  SCOPED_TRACE(line_of(attempt) + " for " + line_of(givens));
  Mistakes mistakes = mistakes_in(attempt, puzzle, rules);
  if (list_solutions(givens, rules, 1).empty()) {
    EXPECT_EQ(mistakes.status, Status::kUnsolvable);
  } else if (const std::set<Changes> fixes = smallest_fixes(attempt, givens, rules);
             fixes.empty()) {
    EXPECT_EQ(mistakes.status, Status::kTooMany);
  } else {
    EXPECT_EQ(mistakes.status, fixes.begin()->empty() ? Status::kNone : Status::kFound);
    expect_listed(fixes, mistakes);
  }
  if (mistakes.status == Status::kFound) {
    EXPECT_EQ(mistakes.certain, are_forced_by(givens, mistakes.fixes, rules));
  }
  return mistakes;
}

TEST(Mistakes, AgreeWithBruteForce) {
  Random random(1);
  std::map<Status, int> seen;
  int ambiguous = 0;
  int certain = 0;
  for (int round = 0; round < 600; ++round) {
    const int size = 4 + round % 3;
    const auto [rules, solution] = random_sample(size, random);
    Grid attempt = with_typos(solution, below(size == 4 ? 12 : 9, random), random);
    if (below(2, random) == 0)
      attempt = with_holes(attempt, below(size * size / 2, random), random);
    Grid puzzle = with_holes(solution, size * size - below(2 * size, random), random);
    if (below(6, random) == 0) puzzle = with_guesses(puzzle, 2, rules, random);

    const bool has_puzzle = below(2, random) == 0;
    const Mistakes mistakes = expect_as_brute_force(attempt, has_puzzle ? &puzzle : nullptr, rules);
    ++seen[mistakes.status];
    if (!mistakes.alternatives.empty()) ++ambiguous;
    if (mistakes.certain) ++certain;
  }
  for (const Status status :
       {Status::kNone, Status::kFound, Status::kTooMany, Status::kUnsolvable}) {
    EXPECT_GT(seen[status], 10);
  }
  EXPECT_GT(ambiguous, 10);
  EXPECT_GT(certain, 10);
}

TEST(Mistakes, AgreeWithBruteForceWhereNothingRepeats) {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    const int size = 4 + round % 3;
    const Rules rules = random_sample(size, random).rules;
    const Grid attempt = with_guesses(Grid{.size = size}, 2 * size, rules, random);
    expect_as_brute_force(attempt, nullptr, rules);
  }
}

TEST(Mistakes, NameOneTypoAtEverySize) {
  Random random(3);
  for (int size = kMinSize; size <= kMaxSize; ++size) {
    const BoxShape box = default_box_shape(size);
    if (!box) continue;
    const Grid solution = random_solution(box, random);
    const Grid attempt = with_typos(solution, 1, random);
    const Mistakes mistakes = mistakes_in(attempt, nullptr, Rules(size, box));
    EXPECT_EQ(changes_of(mistakes), changes_between(attempt, solution)) << attempt;
    EXPECT_TRUE(mistakes.alternatives.empty()) << attempt;
  }
}

TEST(Mistakes, FixUpToSixTyposInAClassicGrid) {
  Random random(4);
  const Rules rules(9, {3, 3});
  for (int round = 0; round < 60; ++round) {
    const int typos = 1 + round % kMaxFixes;
    Grid grid = with_typos(random_solution({3, 3}, random), typos, random);
    const Mistakes mistakes = mistakes_in(grid, nullptr, rules);
    EXPECT_LE(std::ssize(mistakes.fixes), typos) << grid;
    for (const Fix& fix : mistakes.fixes) grid[fix.cell] = fix.to;
    EXPECT_TRUE(solves(grid, grid, rules)) << grid;
  }
}

TEST(Mistakes, SayWhenASwapCanBeUndoneInTwoWays) {
  // Rows 1 and 3 both begin 2 1, and either can become 1 2.
  const Mistakes mistakes = mistakes_in(grid_of("2134341221434321"), nullptr, Rules(4, {2, 2}));
  EXPECT_EQ(mistakes.fixes.size(), 2U);
  EXPECT_EQ(mistakes.alternatives.size(), 1U);
}

TEST(Mistakes, AreAllListedWhereThePuzzleHasOneSolution) {
  Random random(5);
  const Rules rules(9, {3, 3});
  const Grid solution = random_solution({3, 3}, random);
  const Grid puzzle = with_holes(solution, 30, random);
  ASSERT_EQ(list_solutions(puzzle, rules).size(), 1U);
  const Grid attempt = with_holes(with_typos(solution, 40, random), 20, random);
  EXPECT_EQ(changes_of(mistakes_in(attempt, &puzzle, rules)),
            changes_between(attempt, solution, puzzle));
  EXPECT_EQ(mistakes_in(attempt, nullptr, rules).status, Status::kTooMany);
}

TEST(Mistakes, AreNoneInAnyOfSeveralSolutions) {
  const Rules rules(4, {2, 2});
  const Grid puzzle = grid_of("12..3...........");
  for (const Grid& solution : list_solutions(puzzle, rules)) {
    EXPECT_EQ(mistakes_in(solution, &puzzle, rules).status, Status::kNone) << solution;
  }
}

}  // namespace
}  // namespace sudoku::detail::test
