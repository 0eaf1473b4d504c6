#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

bool lacks_ratio(int a, int b, int /*unused*/) { return a != 2 * b && b != 2 * a; }

void lower_negative_ratio(const Rule& /*rule*/, Lowering& to) {
  to.pairs_side_by_side(to.table(lacks_ratio), {&kDifference, &kRatio});
}

}  // namespace

const RuleType kNegativeRatio{
    .name = "negative-ratio",
    .cells = kNoCells,
    .demand = "with no dot between them, one may not be twice the other",
    .lower = lower_negative_ratio,
};

}  // namespace sudoku::detail::rule_types
