#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

void lower_palindrome(const Rule& rule, Lowering& to) {
  const PairTable equal = to.table([](int a, int b, int) { return a == b; });
  for (std::size_t i = 0; i < rule.cells.size() / 2; ++i) {
    to.pair(rule.cells[i], rule.cells.rbegin()[i], equal);
  }
}

}  // namespace

const RuleType kPalindrome{
    .name = "palindrome",
    .noun = "palindrome",
    .demand = "it must read the same both ways",
    .lower = lower_palindrome,
};

}  // namespace sudoku::detail::rule_types
