#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_zipper(const Rule& rule, Lowering& to) {
  const std::size_t count = rule.cells.size();
  Numbers outward;
  for (std::size_t i = count / 2; i < count; ++i) {
    outward.push_back(rule.cells[count - 1 - i]);
    outward.push_back(rule.cells[i]);
  }
  std::vector<Cells> groups;
  for (std::size_t i = 0; i < count; i += 2) {
    const bool is_middle = outward[i] == outward[i + 1];
    groups.push_back(Cells(outward).subspan(i, is_middle ? 1 : 2));
  }
  to.equal_sums(groups);
}

}  // namespace

const RuleType kZipper{
    .name = "zipper",
    .noun = "zipper",
    .demand = "cells equally far from its middle must make the same sum",
    .lower = lower_zipper,
};

}  // namespace sudoku::detail::rule_types
