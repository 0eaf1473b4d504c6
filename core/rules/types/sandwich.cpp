#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_sandwich(const Rule& rule, Lowering& to) {
  const int size = to.size();
  const ValueSet crust = only(1) | only(size);
  to.cases(rule.cells);
  for (int first = 0; first < size; ++first) {
    for (int last = first + 1; last < size; ++last) {
      const int filling = last - first - 1;
      if (rule.number() < 2 * filling || rule.number() > (size - 1) * filling) continue;
      to.add_case(values_from(2, size - 1), {first + 1, last, rule.number()});
      to.set_in_case(first, crust);
      to.set_in_case(last, crust);
    }
  }
}

bool word_sandwich(const Rule& rule, Sentence& sentence) {
  const Grid& grid = sentence.grid();
  const auto is_crust = [&](Cell cell) { return grid[cell] == 1 || grid[cell] == grid.size; };
  if (std::ranges::count_if(rule.cells, is_crust) != 2) return false;
  const auto first = std::ranges::find_if(rule.cells, is_crust) + 1;
  return sentence.say_total({first, std::find_if(first, rule.cells.end(), is_crust)});
}

}  // namespace

const RuleType kSandwich{
    .name = "sandwich",
    .noun = "sandwich",
    .cells = kWholeLine,
    .parameter = {"sum"},
    .demand = "it needs a total of {expected} between its one {first} and its one {last}",
    .lower = lower_sandwich,
    .word = word_sandwich,
};

}  // namespace sudoku::detail::rule_types
