#include <gtest/gtest.h>

#include "core/rules/rules.hpp"
#include "core/search/network/network.hpp"
#include "tests/core/support/grids.hpp"
#include "tests/core/support/random_rules.hpp"

namespace sudoku::detail::test {
namespace {

using Domains = std::vector<ValueSet>;

bool holds(const Constraint& constraint, Domains& domains, ValueSet* required = nullptr) {
  Scope scope{domains};
  const bool result = narrow(constraint, scope);
  if (required != nullptr) *required = scope.required;
  return result;
}

TEST(Primitives, NarrowingKeepsEveryWayToHold) {
  Random random(7);
  const auto draw = [&](int bound) { return below(bound, random); };
  int kept = 0;
  for (int round = 0; round < 1500; ++round) {
    const BoxShape box = std::array{BoxShape{2, 3}, BoxShape{3, 3}, BoxShape{4, 4}}[round % 3];
    const Grid solution = random_solution(box, random);
    const Rules rules(solution.size, box, {.rules = {random_rule(solution.size, draw)}});
    Deadline never;
    const Network network(rules, never);
    for (const Constraint& constraint : network.constraints()) {
      Domains exact;
      Domains wide;
      ValueSet held = 0;
      for (const Cell cell : constraint.cells) {
        exact.push_back(only(solution[cell]));
        wide.push_back(exact.back() | (draw(3) == 0 ? 0 : random() & all_values(solution.size)));
        held |= exact.back();
      }
      if (Domains copy = exact; !holds(constraint, copy)) continue;
      // A cage's sum counts on cells that differ, which the solution's need not.
      if (constraint.is_distinct && constraint.data.size() == 2 &&
          std::popcount(held) < std::ssize(exact))
        continue;
      ++kept;
      ValueSet required = 0;
      ASSERT_TRUE(holds(constraint, wide, &required)) << round;
      ASSERT_EQ(required & ~held, 0U) << round;
      for (std::size_t i = 0; i < wide.size(); ++i) ASSERT_NE(wide[i] & exact[i], 0U) << round;
    }
  }
  EXPECT_GT(kept, 1000);
}

TEST(Primitives, ACageKeepsOnlyTheValuesOfItsCombinations) {
  Constraint cage{.primitive = Primitive::kSum, .is_distinct = true, .number = 8};
  add_part(std::array{0, 1, 2}, 1, cage);
  Domains domains(3, all_values(9));
  domains[0] = only(2) | only(6);
  ValueSet required = 0;
  ASSERT_TRUE(holds(cage, domains, &required));
  EXPECT_EQ(domains, (Domains{only(2), only(1) | only(5), only(1) | only(5)}));
  EXPECT_EQ(required, only(1) | only(2) | only(5));
}

}  // namespace
}  // namespace sudoku::detail::test
