#include "core/search/classic/conflict_weights.hpp"

namespace sudoku::detail::classic {
namespace {

/// A number for each constraint of each box.
using PerConstraint = std::array<BoxCounts, ConflictWeights::kConstraintsPerBox>;

using Weights = ConflictWeights::Weights;

/// A constraint scores (weight + kPrior) / (ways + kDamping). The prior ranks those that have never
/// broken. The damping keeps the search from two-way choices that have little weight.
constexpr float kPrior = 0.25F;
constexpr float kDamping = 2;

Weights as_weights(PerBand numbers) { return __builtin_convertvector(numbers, Weights); }

/// Counts the ways to meet each constraint: a cell's candidates, or a value's places in a box.
PerConstraint count_ways(const Board& board) {
  PerConstraint ways{};
  for (int bit = 0; bit < kClassicSize; ++bit) {
    for (int place = 0; place < kPlaces; ++place) {
      const BoxCounts is_candidate = board[place] >> bit & kOnes;
      ways[place] += is_candidate;
      ways[kPlaces + bit] += is_candidate;
    }
  }
  return ways;
}

/// The values that a box holds twice, or has not placed although they have one cell at most.
BoxSets broken_values(const Board& board) {
  Tally possible;
  Tally placed;
  for (const BoxSets cells : board) {
    possible.add(cells);
    placed.add(cells & ~full_if_any(without_lowest(cells)));
  }
  return placed.twice | (kFull & ~(possible.twice | placed.once));
}

Guess guess_for(const Board& board, int band, int stack, int constraint) {
  if (constraint < kPlaces) return first_guess(board, {band, stack, constraint});
  Guess guess{.at = {band, stack, 0}, .value = only(constraint - kPlaces + 1)};
  while ((candidates(board, guess.at) & guess.value) == 0) ++guess.at.place;
  return guess;
}

}  // namespace

void ConflictWeights::blame(const Board& board) {
  const BoxSets values = broken_values(board);
  for (int constraint = 0; constraint < kConstraintsPerBox; ++constraint) {
    // A cell is broken if it has no candidate but broken values.
    const BoxCounts broken = constraint < kPlaces ? ~full_if_any(board[constraint] & ~values)
                                                  : values >> (constraint - kPlaces);
    for (int stack = 0; stack < kSide; ++stack) {
      weights_[constraint][stack] += as_weights(fields(broken & kOnes, stack));
    }
  }
}

void ConflictWeights::fade() {
  for (auto& stacks : weights_) {
    for (Weights& weights : stacks) weights /= 2;
  }
}

Guess ConflictWeights::choose(const Board& board) const {
  const PerConstraint all_ways = count_ways(board);
  Weights best_scores{};
  PerBand best_constraints{};
  PerBand best_stacks{};
  for (unsigned constraint = 0; constraint < kConstraintsPerBox; ++constraint) {
    for (unsigned stack = 0; stack < kSide; ++stack) {
      const PerBand ways = fields(all_ways[constraint], stack);
      const Weights scores = (weights_[constraint][stack] + kPrior) / (as_weights(ways) + kDamping);
      const auto is_better = (ways > 1) & (scores > best_scores);
      best_scores = is_better ? scores : best_scores;
      best_constraints = is_better ? PerBand{} + constraint : best_constraints;
      best_stacks = is_better ? PerBand{} + stack : best_stacks;
    }
  }
  int band = 0;
  for (int other = 1; other < kSide; ++other) {
    if (best_scores[other] > best_scores[band]) band = other;
  }
  return guess_for(board, band, best_stacks[band], best_constraints[band]);
}

}  // namespace sudoku::detail::classic
