#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

int half_of(int size) { return (size + 1) / 2; }

bool are_far_apart(int a, int b, int gap) { return a - b >= gap || b - a >= gap; }

void lower_whisper(const Rule& rule, Lowering& to) {
  to.pairs(rule.cells, to.table(are_far_apart, rule.number()));
}

}  // namespace

const RuleType kWhisper{
    .name = "whisper",
    .noun = "whisper line",
    .cells = kLineThatMayLoop,
    .parameter = {.name = "difference", .is_optional = true, .usual = half_of},
    .demand = "neighbours on it must differ by at least {expected}",
    .lower = lower_whisper,
};

}  // namespace sudoku::detail::rule_types
