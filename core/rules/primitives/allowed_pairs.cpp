#include "core/rules/primitives/constraint.hpp"

namespace sudoku::detail {
namespace {

/// The values that may pair with any of `values`. `table` holds the partners of value `v` at index
/// `2 * (v - 1)`, because a PairTable interleaves its two directions.
ValueSet partners_of(ValueSet values, const int* table) {
  ValueSet partners = 0;
  for (; values != 0; values &= values - 1) partners |= table[2 * std::countr_zero(values)];
  return partners;
}

/// Takes `count` cells, `step` apart, and narrows each by those before it.
bool sweep(ValueSet* domain, int count, int step, int reach, const int* table) {
  for (; --count > 0; domain += step) {
    const ValueSet partners = partners_of(*domain, table);
    for (int distance = std::min(reach, count); distance > 0; --distance) {
      ValueSet& other = domain[distance * step];
      other &= partners;
      if (other == 0) return false;
    }
  }
  return true;
}

}  // namespace

bool narrow_allowed_pairs(const Constraint& constraint, Scope& scope) {
  const int count = static_cast<int>(scope.domains.size());
  const int* const table = constraint.data.data();
  return sweep(&scope.domains.front(), count, 1, constraint.number, table) &&
         sweep(&scope.domains.back(), count, -1, constraint.number, table + 1);
}

}  // namespace sudoku::detail
