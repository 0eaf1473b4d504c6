#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_thermo(const Rule& rule, Lowering& to) {
  to.pairs(rule.cells, to.table([](int a, int b, int) { return a < b; }));
}

}  // namespace

const RuleType kThermo{
    .name = "thermo",
    .noun = "thermometer",
    .demand = "its values must rise at each step from the bulb",
    .lower = lower_thermo,
};

}  // namespace sudoku::detail::rule_types
