#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_clone(const Rule& rule, Lowering& to) {
  const PairTable equal = to.table([](int a, int b, int) { return a == b; });
  for (std::size_t i = 0; i < rule.cells.size(); ++i)
    to.pair(rule.cells[i], rule.parameter[i], equal);
}

}  // namespace

const RuleType kClone{
    .name = "clone",
    .noun = "clone",
    .parameter = {"twins", Parameter::Kind::kMatchingCells},
    .demand = "each cell must equal its twin",
    .lower = lower_clone,
};

}  // namespace sudoku::detail::rule_types
