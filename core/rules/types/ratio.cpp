#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

bool have_ratio(int a, int b, int ratio) { return a == b * ratio || b == a * ratio; }

void lower_ratio(const Rule& rule, Lowering& to) {
  to.pairs(rule.cells, to.table(have_ratio, rule.number()));
}

}  // namespace

const RuleType kRatio{
    .name = "ratio",
    .noun = "black dot",
    .cells = kTwoCells,
    .parameter = {.name = "value", .is_optional = true, .usual = [](int) { return 2; }},
    .demand = "one must be {expected} times the other",
    .lower = lower_ratio,
};

}  // namespace sudoku::detail::rule_types
