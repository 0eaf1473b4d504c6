#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

bool are_not_consecutive(int a, int b, int /*unused*/) { return a != b + 1 && b != a + 1; }

void lower_non_consecutive(const Rule& /*rule*/, Lowering& to) {
  to.pairs_side_by_side(to.table(are_not_consecutive), {&kDifference, &kRatio});
}

}  // namespace

const RuleType kNonConsecutive{
    .name = "non-consecutive",
    .cells = kNoCells,
    .demand = "neighbours with no dot between them may not be consecutive",
    .lower = lower_non_consecutive,
};

}  // namespace sudoku::detail::rule_types
