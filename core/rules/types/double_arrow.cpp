#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_double_arrow(const Rule& rule, Lowering& to) {
  to.sum(Cells(rule.cells).subspan(1, rule.cells.size() - 2), 0);
  to.add_to_sum(std::array{rule.cells.front(), rule.cells.back()}, -1);
}

}  // namespace

const RuleType kDoubleArrow{
    .name = "double-arrow",
    .noun = "double arrow",
    .cells = kLineWithEnds,
    .demand = "its inner cells must add up to its two ends",
    .lower = lower_double_arrow,
};

}  // namespace sudoku::detail::rule_types
