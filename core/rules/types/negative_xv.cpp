#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

bool is_allowed(int a, int b, int /*unused*/) { return a + b != 5 && a + b != 10; }

void lower(const Rule& /*rule*/, Lowering& to) {
  to.pairs_side_by_side(to.table(is_allowed), {&kXv});
}

}  // namespace

const RuleType kNegativeXv{
    .name = "negative-xv",
    .cells = kNoCells,
    .demand = "neighbours with no X or V between them may not add up to 5 or 10",
    .lower = lower,
};

}  // namespace sudoku::detail::rule_types
