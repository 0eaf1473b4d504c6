#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_x_sum(const Rule& rule, Lowering& to) {
  to.cases(rule.cells);
  for (int first = 1; first <= to.size(); ++first) {
    to.add_case(all_values(to.size()), {0, first, rule.number()});
    to.set_in_case(0, only(first));
  }
}

bool word_x_sum(const Rule& rule, Sentence& sentence) {
  const Value first = sentence.grid()[rule.cells[0]];
  return first != kEmpty && sentence.say_total(Cells(rule.cells).first(first));
}

}  // namespace

const RuleType kXSum{
    .name = "x-sum",
    .noun = "X-sum",
    .cells = kWholeLine,
    .parameter = {"sum"},
    .demand = "its first value says how many of its cells add up to {expected}",
    .lower = lower_x_sum,
    .word = word_x_sum,
};

}  // namespace sudoku::detail::rule_types
