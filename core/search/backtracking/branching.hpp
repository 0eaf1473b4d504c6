#pragma once

#include <vector>

#include "core/search/network/network.hpp"

namespace sudoku::detail::backtracking {

struct Placement {
  Cell cell = kNoCell;
  ValueSet value = 0;
};

/// Chooses what to guess: a cell that has had a part in many recent conflicts, and has few values.
class Branching {
 public:
  explicit Branching(const Network& network);

  /// Has no cell if every cell is filled.
  Placement choose(const ValueSet* domains) const;
  /// Hears that a guess in `guessed` led to a conflict in a constraint on `culprits`, if any.
  void blame(Cell guessed, Cells culprits);

 private:
  void prefer_value_with_two_places(const ValueSet* domains, float least_weight,
                                    Placement& choice) const;
  void spread(float weight, Cells cells);

  const Network& network_;
  std::vector<float> weights_;
  float credit_ = 1;
};

}  // namespace sudoku::detail::backtracking
