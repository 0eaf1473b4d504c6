// Small puzzles are over before the learning solver gets its turn, so here each solver runs alone.
// The checker that they are held to is itself held to a naive reading, in the package's tests.

#include <gtest/gtest.h>

#include "core/check/check.hpp"
#include "core/search/backtracking/solver.hpp"
#include "core/search/learning/counter.hpp"
#include "tests/core/search/brute_force.hpp"
#include "tests/core/support/grids.hpp"
#include "tests/core/support/random_rules.hpp"

namespace sudoku::detail::test {
namespace {

/// Rules that `solution` keeps, and now and then one that it need not.
Variant rules_around(const Grid& solution, BoxShape box, Random& random) {
  const auto draw = [&](int bound) { return below(bound, random); };
  Variant variant;
  for (int tries = below(80, random); tries > 0; --tries) {
    Rule rule = random_rule(solution.size, draw);
    const Rules alone(solution.size, box, {.rules = {rule}});
    if (find_violations(solution, nullptr, alone).empty() || draw(300) == 0)
      variant.rules.push_back(rule);
  }
  // Sums that cover the grid give the innies, the outies and the joint sums something to find.
  const Numbers cells = random_cells(solution.cell_count(), solution.size, draw);
  for (int start = 0; start + 4 <= std::ssize(cells) && draw(8) != 0; start += 4) {
    Rule sum{&rule_types::kSum, {}, {0}};
    for (int i = start; i < start + 4; ++i) sum.cells.push_back(draw(2) == 0 ? cells[i] : i);
    std::ranges::sort(sum.cells);
    sum.cells.erase(std::unique(sum.cells.begin(), sum.cells.end()), sum.cells.end());
    for (const Cell cell : sum.cells) sum.parameter[0] += solution[cell];
    variant.rules.push_back(sum);
  }
  return variant;
}

/// Every solution, in order, from a solver that is stopped at each poll and then goes on.
template <typename Solver>
std::vector<std::string> list_all(Solver& solver, Deadline& turn, Deadline& whole) {
  std::vector<std::string> lines;
  for (Outcome outcome{}; outcome != Outcome::kUnsolvable;) {
    turn = Deadline(whole, 1);
    if (outcome == Outcome::kUndecided) turn = Deadline(whole, 2);
    outcome = solver.next();
    if (outcome == Outcome::kSolved) lines.push_back(line_of(solver.solution()));
  }
  std::ranges::sort(lines);
  return lines;
}

TEST(VariantSolvers, EachFindsJustTheGridsThatKeepTheRules) {
  Random random(12);
  std::array<int, 3> by_count{};
  for (int round = 0; round < 240; ++round) {
    const auto [box, holes] =
        std::array{std::pair{BoxShape{2, 2}, 16}, std::pair{BoxShape{2, 3}, 27},
                   std::pair{BoxShape{3, 3}, 52}}[round % 3];
    const Grid solution = random_solution(box, random);
    const Grid puzzle = with_holes(solution, holes, random);
    const Rules rules(puzzle.size, box, rules_around(solution, box, random));
    std::vector<std::string> expected;
    for (const Grid& grid : list_solutions(puzzle, Rules(puzzle.size, box))) {
      if (find_violations(grid, nullptr, rules).empty()) expected.push_back(line_of(grid));
    }
    std::ranges::sort(expected);
    ++by_count[std::min<std::size_t>(expected.size(), 2)];

    Deadline never;
    Deadline turn;
    Network network(rules, never);
    network.add_costly_hints(never);
    learning::Counter learner(puzzle, network, turn);
    ASSERT_EQ(list_all(learner, turn, never), expected) << round;
    backtracking::Solver backtracker(network, turn);
    backtracker.start(backtracking::domains_of(puzzle));
    ASSERT_EQ(list_all(backtracker, turn, never), expected) << round;
  }
  for (const int count : by_count) EXPECT_GT(count, 5);
}

}  // namespace
}  // namespace sudoku::detail::test
