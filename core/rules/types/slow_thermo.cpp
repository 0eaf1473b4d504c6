#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_slow_thermo(const Rule& rule, Lowering& to) {
  to.pairs(rule.cells, to.table([](int a, int b, int) { return a <= b; }));
}

}  // namespace

const RuleType kSlowThermo{
    .name = "slow-thermo",
    .noun = "slow thermometer",
    .demand = "its values may never fall on the way from the bulb",
    .lower = lower_slow_thermo,
};

}  // namespace sudoku::detail::rule_types
