#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

/// No shaft adds up to a longer number.
constexpr int kMostDigits = 5;

void lower_arrow(const Rule& rule, Lowering& to) {
  const Numbers& circle = rule.parameter;
  if (circle.size() > kMostDigits) return to.allow_values({circle.data(), 1}, 0);
  to.sum(rule.cells, 0);
  int weight = -1;
  for (auto digit = circle.rbegin(); digit != circle.rend(); ++digit, weight *= 10) {
    to.add_to_sum({&*digit, 1}, weight);
  }
}

}  // namespace

const RuleType kArrow{
    .name = "arrow",
    .noun = "arrow",
    .parameter = {"circle", Parameter::Kind::kCells},
    .demand = "its shaft must add up to its circle",
    .lower = lower_arrow,
};

}  // namespace sudoku::detail::rule_types
