#pragma once

#include <array>

#include "core/model/grid.hpp"
#include "core/search/classic/board.hpp"
#include "core/search/classic/box_sets.hpp"

namespace sudoku::detail::classic {

/// Learns where a puzzle's contradictions arise, and guesses there.
///
/// A sparse puzzle can hide a small contradiction, such as four values with three cells between
/// them, beside a wide open space. A rule that sees only the board may guess in that space, and
/// meet the same contradiction again under millions of guesses that have no bearing on it.
class ConflictWeights {
 public:
  /// A box has a constraint for each place, that its cell holds a value, and then one for each
  /// value, that a cell holds it. The cells of a contradiction may have many candidates, so that
  /// only the second kind shows how tight it is.
  static constexpr int kConstraintsPerBox = kPlaces + kClassicSize;

  /// A weight for each band, in the same lanes as PerBand.
  using Weights = float __attribute__((vector_size(sizeof(PerBand))));

  /// Adds weight to each constraint that is broken on a board where propagation failed.
  void blame(const Board& board);

  /// Halves the weights. Guesses cause conflicts near themselves, so an unlucky start would
  /// otherwise feed itself.
  void fade();

  /// A guess for an open constraint that has much weight and few ways to be met. The board must
  /// have an open cell.
  Guess choose(const Board& board) const;

 private:
  /// The weights, indexed by constraint and then by stack.
  std::array<std::array<Weights, kSide>, kConstraintsPerBox> weights_{};
};

}  // namespace sudoku::detail::classic
