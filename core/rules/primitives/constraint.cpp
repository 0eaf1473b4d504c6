#include "core/rules/primitives/constraint.hpp"

#include <cassert>

namespace sudoku::detail {
namespace {

[[maybe_unused]] bool has_empty_domain(const Scope& scope) {
  for (const ValueSet domain : scope.domains) {
    if (domain == 0) return true;
  }
  return false;
}

}  // namespace

bool narrow(const Constraint& constraint, Scope& scope) {
  // The functions are in the order of the Primitive enum, which indexes them.
  static constexpr bool (*kNarrowers[])(const Constraint&, Scope&) = {
      narrow_allowed_values,  narrow_distinct, narrow_allowed_pairs, narrow_sum,
      narrow_required_values, narrow_cases,    narrow_automaton,     narrow_same_values};
  assert(!has_empty_domain(scope));
  const bool holds = kNarrowers[static_cast<int>(constraint.primitive)](constraint, scope);
  assert(!holds || !has_empty_domain(scope));
  return holds;
}

void add_part(Cells cells, int weight, Constraint& sum) {
  if (cells.empty()) return;
  sum.cells.insert(sum.cells.end(), cells.begin(), cells.end());
  sum.data.push_back(static_cast<int>(cells.size()));
  sum.data.push_back(weight);
}

}  // namespace sudoku::detail
