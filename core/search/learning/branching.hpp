#pragma once

#include <cstdint>
#include <vector>

#include "core/search/learning/assignment.hpp"
#include "core/search/learning/literal.hpp"

namespace sudoku::detail::learning {

/// Chooses decisions: the variable that took part in the most recent conflicts, set as it was on
/// the longest trail without a conflict. Returning to that trail is what fills large, sparse grids.
class Branching {
 public:
  explicit Branching(int variable_capacity) : variables_(variable_capacity) {}

  /// Makes a variable available to `choose`, if it is not already.
  void offer(Variable variable);
  /// Offers the variable of a literal that is being taken back, and remembers how it was set.
  void release(Literal literal);
  /// The literal to decide next. At least one variable must be unassigned.
  Literal choose(const Assignment& assignment);

  /// Credits a variable with a part in the current conflict.
  void bump(Variable variable);
  /// Makes the conflicts so far count for less than those to come.
  void decay();

  /// Makes `choose` set the literal's variable this way.
  void aim_at(Literal literal) { variables_[variable_of(literal)].target = phase_of(literal); }
  /// Aims at the first `length` literals of the trail, if no longer trail has been aimed at.
  void aim_at_longest(const Assignment& assignment, int length);
  void forget_longest() { longest_ = 0; }

 private:
  enum class Phase : std::uint8_t { kUnknown, kTrue, kFalse };

  struct State {
    float activity = 0;
    /// The variable's position in `heap_`, counted from 1, or 0 if it is not in the heap.
    std::uint16_t place = 0;
    Phase target = Phase::kUnknown;
    Phase last = Phase::kUnknown;
  };

  static Phase phase_of(Literal literal) {
    return is_denial(literal) ? Phase::kFalse : Phase::kTrue;
  }

  float activity_at(int place) const { return variables_[heap_[place - 1]].activity; }
  void put(Variable variable, int place);
  void sift_up(Variable variable, int place);
  Variable pop_most_active();

  std::vector<State> variables_;
  /// A binary heap, with the most active variable first.
  std::vector<std::uint16_t> heap_;
  float credit_ = 1;
  int longest_ = 0;
};

}  // namespace sudoku::detail::learning
