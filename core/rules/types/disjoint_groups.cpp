#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_disjoint_groups(const Rule& /*rule*/, Lowering& to) {
  const std::span<const House> boxes = to.rules().houses(HouseType::kBox);
  for (int place = 0; place < to.size(); ++place) {
    Numbers group;
    for (const House& box : boxes) group.push_back(box.cells()[place]);
    to.distinct(group);
  }
}

}  // namespace

const RuleType kDisjointGroups{
    .name = "disjoint-groups",
    .cells = {.least = 0, .most = 0, .needs_boxes = true},
    .demand = "cells in the same place in their boxes must differ",
    .lower = lower_disjoint_groups,
};

}  // namespace sudoku::detail::rule_types
