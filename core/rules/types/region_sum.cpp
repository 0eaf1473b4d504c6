#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_region_sum(const Rule& rule, Lowering& to) {
  const auto area_of = [&](Cell cell) { return &to.rules().house_of(cell, HouseType::kBox); };
  std::vector<Cells> stretches;
  for (Cells rest = rule.cells; !rest.empty(); rest = rest.subspan(stretches.back().size())) {
    std::size_t length = 1;
    while (length < rest.size() && area_of(rest[length]) == area_of(rest[0])) ++length;
    stretches.push_back(rest.first(length));
  }
  to.equal_sums(stretches);
}

}  // namespace

const RuleType kRegionSum{
    .name = "region-sum",
    .noun = "region sum line",
    .demand = "it must add up to the same in each box or region that it crosses",
    .lower = lower_region_sum,
};

}  // namespace sudoku::detail::rule_types
