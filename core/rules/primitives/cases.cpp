#include <cassert>

#include "core/rules/primitives/addends.hpp"
#include "core/rules/primitives/constraint.hpp"

namespace sudoku::detail {

bool narrow_cases(const Constraint& constraint, Scope& scope) {
  const std::size_t count = scope.domains.size();
  assert(count <= kMaxCells);
  assert(constraint.data.size() % (Stretch::kNumbers + count) == 0);
  std::array<ValueSet, kMaxCells> trial;
  std::array<ValueSet, kMaxCells> kept;
  std::fill_n(kept.begin(), count, 0);
  ValueSet always_required = ~ValueSet{0};
  for (std::size_t at = 0; at < constraint.data.size(); at += Stretch::kNumbers + count) {
    const int* const row = &constraint.data[at];
    std::size_t fitting = 0;
    for (; fitting < count; ++fitting) {
      trial[fitting] = scope.domains[fitting] & row[Stretch::kNumbers + fitting];
      if (trial[fitting] == 0) break;
    }
    if (fitting < count) continue;
    const Stretch stretch{row[0], row[1], row[2]};
    const Addends addends{{trial.data() + stretch.start, trial.data() + stretch.end},
                          constraint.is_distinct};
    ValueSet required = 0;
    if (!addends.narrow_to({stretch.total, stretch.total}, required)) continue;
    for (std::size_t i = 0; i < count; ++i) kept[i] |= trial[i];
    always_required &= required;
  }
  std::copy_n(kept.begin(), count, scope.domains.begin());
  scope.required = always_required;
  return kept[0] != 0;
}

}  // namespace sudoku::detail
