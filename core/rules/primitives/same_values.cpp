#include "core/rules/primitives/constraint.hpp"

namespace sudoku::detail {

bool narrow_same_values(const Constraint& /*constraint*/, Scope& scope) {
  const std::size_t half = scope.domains.size() / 2;
  std::array<ValueSet, 2> possible{};
  std::array<ValueSet, 2> repeated{};
  ValueSet placed = 0;
  for (std::size_t i = 0; i < 2 * half; ++i) {
    const ValueSet domain = scope.domains[i];
    const int side = i < half ? 0 : 1;
    repeated[side] |= possible[side] & domain;
    possible[side] |= domain;
    placed |= has_several(domain) ? 0 : domain;
  }
  for (std::size_t i = 0; i < 2 * half; ++i) {
    ValueSet& domain = scope.domains[i];
    const ValueSet nowhere_else = domain & placed & ~repeated[i < half ? 0 : 1];
    domain &= possible[0] & possible[1];
    if (nowhere_else != 0) domain &= nowhere_else;
    if (domain == 0 || has_several(nowhere_else)) return false;
  }
  return true;
}

}  // namespace sudoku::detail
