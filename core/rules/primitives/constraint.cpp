#include "core/rules/primitives/constraint.hpp"

namespace sudoku::detail {

bool narrow(const Constraint& constraint, Scope& scope) {
  // The functions are in the order of the Primitive enum, which indexes them.
  static constexpr bool (*kNarrowers[])(const Constraint&, Scope&) = {
      narrow_allowed_values,  narrow_distinct, narrow_allowed_pairs, narrow_sum,
      narrow_required_values, narrow_cases,    narrow_automaton,     narrow_same_values};
  return kNarrowers[static_cast<int>(constraint.primitive)](constraint, scope);
}

void add_part(Cells cells, int weight, Constraint& sum) {
  if (cells.empty()) return;
  sum.cells.insert(sum.cells.end(), cells.begin(), cells.end());
  sum.data.push_back(static_cast<int>(cells.size()));
  sum.data.push_back(weight);
}

}  // namespace sudoku::detail
