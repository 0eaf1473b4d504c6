#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_between(const Rule& rule, Lowering& to) {
  const int last = static_cast<int>(rule.cells.size()) - 1;
  if (last == 1) return;
  to.cases(rule.cells);
  for (int a = 1; a <= to.size(); ++a) {
    for (int b = 1; b <= to.size(); ++b) {
      const ValueSet inner = values_from(std::min(a, b) + 1, std::max(a, b) - 1);
      if (inner == 0) continue;
      to.add_case(inner);
      to.set_in_case(0, only(a));
      to.set_in_case(last, only(b));
    }
  }
}

}  // namespace

const RuleType kBetween{
    .name = "between",
    .noun = "between line",
    .cells = kLineWithEnds,
    .demand = "its inner values must lie strictly between its ends",
    .lower = lower_between,
};

}  // namespace sudoku::detail::rule_types
