#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

bool differ_in_height(int a, int b, int size) { return (3 * a - 1) / size != (3 * b - 1) / size; }
bool differ_in_remainder(int a, int b, int /*size*/) { return a % 3 != b % 3; }

/// The values fall into three classes, which take turns along the line.
void cycle(const Rule& rule, Lowering::Relation differ, Lowering& to) {
  const PairTable different = to.table(differ, to.size());
  to.pairs(rule.cells, different, 2);
  PairTable alike = different;
  for (int& partners : alike.data) partners ^= static_cast<int>(all_values(to.size()));
  for (std::size_t i = 3; i < rule.cells.size(); ++i) {
    to.pair(rule.cells[i - 3], rule.cells[i], alike).use = Constraint::Use::kSearchOnly;
  }
}

}  // namespace

const RuleType kEntropic{
    .name = "entropic",
    .noun = "entropic line",
    .cells = kLineThatMayLoop,
    .demand = "any three cells in a row on it must be low, middle and high",
    .lower = [](const Rule& rule, Lowering& to) { cycle(rule, differ_in_height, to); },
};

const RuleType kModular{
    .name = "modular",
    .noun = "modular line",
    .cells = kLineThatMayLoop,
    .demand = "any three cells in a row on it must leave different remainders when divided by 3",
    .lower = [](const Rule& rule, Lowering& to) { cycle(rule, differ_in_remainder, to); },
};

}  // namespace sudoku::detail::rule_types
