#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_pairs(const Rule& rule, Lowering& to) {
  PairTable table(to.size());
  for (auto pair = rule.parameter.begin(); pair != rule.parameter.end(); pair += 2) {
    if (std::max(pair[0], pair[1]) <= to.size()) table.allow(pair[0], pair[1]);
  }
  to.pairs(rule.cells, table);
}

}  // namespace

const RuleType kPairs{
    .name = "pairs",
    .noun = "line",
    .cells = kLineThatMayLoop,
    .parameter = {"allowed", Parameter::Kind::kPairsOfValues},
    .demand = "each cell and the next must be one of its allowed pairs",
    .lower = lower_pairs,
};

}  // namespace sudoku::detail::rule_types
