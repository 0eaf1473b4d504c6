#include "core/rules/primitives/constraint.hpp"

namespace sudoku::detail {

bool narrow_distinct(const Constraint& /*constraint*/, Scope& scope) {
  ValueSet possible = 0;
  ValueSet placed = 0;
  for (const ValueSet domain : scope.domains) {
    possible |= domain;
    if (has_several(domain)) continue;
    if ((placed & domain) != 0) return false;
    placed |= domain;
  }
  for (ValueSet& domain : scope.domains) {
    if (has_several(domain)) domain &= ~placed;
    if (domain == 0) return false;
  }
  return std::popcount(possible) >= std::ssize(scope.domains);
}

}  // namespace sudoku::detail
