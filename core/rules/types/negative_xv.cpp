#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

bool lacks_xv(int a, int b, int /*unused*/) { return a + b != 5 && a + b != 10; }

void lower_negative_xv(const Rule& /*rule*/, Lowering& to) {
  to.pairs_side_by_side(to.table(lacks_xv), {&kXv});
}

}  // namespace

const RuleType kNegativeXv{
    .name = "negative-xv",
    .cells = kNoCells,
    .demand = "neighbours with no X or V between them may not add up to 5 or 10",
    .lower = lower_negative_xv,
};

}  // namespace sudoku::detail::rule_types
