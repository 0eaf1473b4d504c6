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

  /// The next guess. Its cell is kNoCell if every cell is filled.
  Placement choose(const ValueSet* domains) const;
  /// Records that a guess in `guessed` led to a conflict. `culprits` are the cells of the
  /// constraint that failed, or empty if a house did.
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
