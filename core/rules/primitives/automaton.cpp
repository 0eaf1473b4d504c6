#include <cassert>

#include "core/rules/primitives/constraint.hpp"

namespace sudoku::detail {
namespace {

/// For each state, a bit for each count with which it can be reached.
using Counts = std::array<std::uint32_t, kMaxSize + 1>;
constexpr int kMostCount = 31;

template <typename Visit>
void for_each_move(const Constraint& constraint, Visit visit) {
  for (std::size_t at = 1; at < constraint.data.size(); at += Move::kNumbers) {
    const int* const move = &constraint.data[at];
    visit(move[0], static_cast<ValueSet>(move[1]), move[2], move[3]);
  }
}

}  // namespace

bool narrow_automaton(const Constraint& constraint, Scope& scope) {
  assert(!constraint.data.empty() && (constraint.data.size() - 1) % Move::kNumbers == 0);
  if (constraint.number > kMostCount) return false;
  const int count = static_cast<int>(scope.domains.size());
  std::array<Counts, kMaxCells> before;
  before[0] = {1};
  for (int i = 0; i + 1 < count; ++i) {
    before[i + 1] = {};
    for_each_move(constraint, [&](int from, ValueSet values, int to, int counts) {
      before[i + 1][to] |= (scope.domains[i] & values) != 0 ? before[i][from] << counts : 0;
    });
  }

  Counts wanted;
  for (int state = 0; state <= kMaxSize; ++state) {
    wanted[state] = (constraint.data[0] >> state & 1U) << constraint.number;
  }
  for (int i = count - 1; i >= 0; --i) {
    Counts wanted_before{};
    ValueSet kept = 0;
    for_each_move(constraint, [&](int from, ValueSet values, int to, int counts) {
      values &= scope.domains[i];
      const std::uint32_t fits = values != 0 ? before[i][from] & wanted[to] >> counts : 0;
      wanted_before[from] |= fits;
      kept |= fits != 0 ? values : 0;
    });
    if (kept == 0) return false;
    scope.domains[i] = kept;
    wanted = wanted_before;
  }
  return true;
}

}  // namespace sudoku::detail
