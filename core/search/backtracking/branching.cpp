#include "core/search/backtracking/branching.hpp"

namespace sudoku::detail::backtracking {
namespace {

// The weight that a cell gains for being in a constraint, in a conflict, or guessed before one. The
// cells of a constraint share its credit. The numbers were tuned on published puzzles.
constexpr float kCreditForConstraint = 2.5F;
constexpr float kCreditForConflict = 2;
constexpr float kCreditForGuess = 0.5F;
/// Makes each conflict count for a little more than the one before.
constexpr float kGrowth = 1.001F;
/// Weights are scaled down before they can overflow.
constexpr float kMostCredit = 1e10F;
/// A value with two places in a house ranks between a cell with two values (4) and with three (9).
constexpr float kCostOfTwoPlaces = 6.5F;

}  // namespace

Branching::Branching(const Network& network)
    : network_(network), weights_(network.cell_count(), 1) {
  for (const Constraint& constraint : network.constraints()) {
    spread(kCreditForConstraint, constraint.cells);
  }
}

Placement Branching::choose(const ValueSet* domains) const {
  Placement choice;
  float best = 0;
  for (Cell cell = 0; cell < network_.cell_count(); ++cell) {
    const int count = std::popcount(domains[cell]);
    const auto cost = static_cast<float>(count * count);
    const float weight = count > 1 ? weights_[cell] : 0;
    if (weight <= best * cost) continue;
    best = weight / cost;
    choice = {cell, domains[cell] & -domains[cell]};
  }
  // If values are interchangeable, one failed guess in a cell rules out several values at once, so
  // guessing in a cell stays the better choice.
  if (choice.cell != kNoCell && std::popcount(domains[choice.cell]) > 2 &&
      !network_.treats_values_alike()) {
    prefer_value_with_two_places(domains, best * kCostOfTwoPlaces, choice);
  }
  return choice;
}

void Branching::prefer_value_with_two_places(const ValueSet* domains, float least_weight,
                                             Placement& choice) const {
  for (const House& house : network_.houses()) {
    if (house.length < network_.size()) continue;
    ValueSet once = 0;
    ValueSet twice = 0;
    ValueSet thrice = 0;
    for (const Cell cell : house.cells()) {
      thrice |= twice & domains[cell];
      twice |= once & domains[cell];
      once |= domains[cell];
    }
    if (twice == thrice) continue;
    for (const Cell cell : house.cells()) {
      const ValueSet values = domains[cell] & twice & ~thrice;
      if (weights_[cell] <= least_weight || values == 0) continue;
      least_weight = weights_[cell];
      choice = {cell, values & -values};
    }
  }
}

void Branching::blame(Cell guessed, Cells culprits) {
  weights_[guessed] += credit_ * kCreditForGuess;
  spread(credit_ * kCreditForConflict, culprits);
  credit_ *= kGrowth;
  if (credit_ < kMostCredit) return;
  // No weight may reach 0, which stands for a filled cell.
  for (float& weight : weights_) weight = (weight + 1) / kMostCredit;
  credit_ /= kMostCredit;
}

void Branching::spread(float weight, Cells cells) {
  for (const Cell cell : cells) weights_[cell] += weight / static_cast<float>(cells.size());
}

}  // namespace sudoku::detail::backtracking
