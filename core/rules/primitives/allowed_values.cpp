#include "core/rules/primitives/constraint.hpp"

namespace sudoku::detail {

bool narrow_allowed_values(const Constraint& constraint, Scope& scope) {
  for (ValueSet& domain : scope.domains) {
    domain &= constraint.number;
    if (domain == 0) return false;
  }
  return true;
}

}  // namespace sudoku::detail
