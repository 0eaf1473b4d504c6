#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_greater(const Rule& rule, Lowering& to) {
  to.pairs(rule.cells, to.table([](int a, int b, int) { return a > b; }));
}

}  // namespace

const RuleType kGreater{
    .name = "greater",
    .noun = "greater-than sign",
    .cells = kTwoCells,
    .demand = "the first must be the greater",
    .lower = lower_greater,
};

}  // namespace sudoku::detail::rule_types
