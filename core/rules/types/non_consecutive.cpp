#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

bool is_allowed(int a, int b, int /*unused*/) { return a != b + 1 && b != a + 1; }

void lower(const Rule& /*rule*/, Lowering& to) {
  to.pairs_side_by_side(to.table(is_allowed), {&kDifference, &kRatio});
}

}  // namespace

const RuleType kNonConsecutive{
    .name = "non-consecutive",
    .cells = kNoCells,
    .demand = "neighbours with no dot between them may not be consecutive",
    .lower = lower,
};

}  // namespace sudoku::detail::rule_types
