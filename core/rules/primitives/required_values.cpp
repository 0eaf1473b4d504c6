#include "core/rules/primitives/constraint.hpp"

namespace sudoku::detail {

bool narrow_required_values(const Constraint& constraint, Scope& scope) {
  ValueSet listed = 0;
  int unplaced = 0;
  for (const int value : constraint.data) {
    const ValueSet wanted = only(value);
    if ((listed & wanted) != 0) continue;
    listed |= wanted;
    int needed = static_cast<int>(std::ranges::count(constraint.data, value));
    int places = 0;
    for (const ValueSet domain : scope.domains) {
      needed -= domain == wanted ? 1 : 0;
      places += domain != wanted && (domain & wanted) != 0 ? 1 : 0;
    }
    if (needed > places) return false;
    if (needed <= 0) continue;
    if (needed < places) {
      scope.required |= wanted;
      unplaced += needed;
      continue;
    }
    for (ValueSet& domain : scope.domains) {
      if ((domain & wanted) != 0) domain = wanted;
    }
  }

  const auto is_free = [&](ValueSet domain) {
    return has_several(domain) && (domain & scope.required) != 0;
  };
  const auto spare = std::ranges::count_if(scope.domains, is_free) - unplaced;
  for (ValueSet& domain : scope.domains) {
    if (spare == 0 && is_free(domain)) domain &= scope.required;
  }
  return spare >= 0;
}

}  // namespace sudoku::detail
