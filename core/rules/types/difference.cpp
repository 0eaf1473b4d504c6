#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

bool differ_by(int a, int b, int gap) { return a == b + gap || b == a + gap; }

void lower_difference(const Rule& rule, Lowering& to) {
  to.pairs(rule.cells, to.table(differ_by, rule.number()));
}

}  // namespace

const RuleType kDifference{
    .name = "difference",
    .noun = "white dot",
    .cells = kTwoCells,
    .parameter = {.name = "value", .is_optional = true, .usual = [](int) { return 1; }},
    .demand = "they must differ by {expected}",
    .lower = lower_difference,
};

}  // namespace sudoku::detail::rule_types
