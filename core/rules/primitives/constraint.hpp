#pragma once

// Every rule comes down to a few primitives, and the checker and the searches know only these. A
// primitive has one operation: to narrow the values that its cells may still hold.

#include <cstdint>
#include <span>

#include "core/model/grid.hpp"

namespace sudoku::detail {

/// What a constraint's `number` and `data` mean is said at its function below.
enum class Primitive : std::uint8_t {
  kAllowedValues,
  kDistinct,
  kAllowedPairs,
  kSum,
  kRequiredValues,
  kCases,
  kAutomaton,
  kSameValues,
};

inline constexpr int kNoRule = -1;

struct Constraint {
  /// Who applies the constraint. A hint follows from a rule and the houses together, so only
  /// searches need it.
  enum class Use : std::uint8_t { kAlways, kSearchOnly, kCheckOnly };

  Primitive primitive{};
  Use use = Use::kAlways;
  /// The cells within each part of a sum, or each stretch of a case, are known to differ.
  bool is_distinct = false;
  /// The index of the rule that it comes from.
  int rule = kNoRule;
  int number = 0;
  Numbers cells;
  Numbers data;
};

/// The values that each cell of a constraint may still hold, in the order of its cells.
struct Scope {
  std::span<ValueSet> domains;
  /// Receives values that one of the cells is found to need.
  ValueSet required = 0;
};

/// Removes values with which the constraint cannot hold, though perhaps not all of them. Returns
/// false if it cannot hold at all, which is exact once every cell has one value. No domain is empty
/// before the call, or after one that returns true.
bool narrow(const Constraint& constraint, Scope& scope);

/// Roughly how long `narrow` takes, in the steps that Pace counts: one is a look at one cell.
inline int steps_to_narrow(const Constraint& constraint) {
  const int count = static_cast<int>(constraint.cells.size());
  const int words = static_cast<int>(constraint.data.size());
  switch (constraint.primitive) {
    case Primitive::kAllowedPairs:
      return count * constraint.number;
    case Primitive::kAutomaton:
      return count * words / 16;
    case Primitive::kRequiredValues:
      return count + 4 * words;
    default:
      return count + words / 4;
  }
}

/// Each cell holds a value of the set `number`.
bool narrow_allowed_values(const Constraint& constraint, Scope& scope);

/// No value repeats.
bool narrow_distinct(const Constraint& constraint, Scope& scope);

/// Each cell makes an allowed pair with the next `number` cells. `data` is a PairTable's.
bool narrow_allowed_pairs(const Constraint& constraint, Scope& scope);

/// The cells add up to `number`. They come in parts, and `data` holds each part's length and
/// weight.
bool narrow_sum(const Constraint& constraint, Scope& scope);

/// Each value is there at least as often as `data` lists it.
bool narrow_required_values(const Constraint& constraint, Scope& scope);

/// One of the cases in `data` holds. A case is a Stretch, then a set of values for each cell.
bool narrow_cases(const Constraint& constraint, Scope& scope);

/// The values, read in order, lead from state 0 to a final state, and exactly `number` of the moves
/// on the way have `counts` set. `data` holds the set of final states, then each Move.
bool narrow_automaton(const Constraint& constraint, Scope& scope);

/// The first half of the cells holds the same values as the second, each as often.
bool narrow_same_values(const Constraint& constraint, Scope& scope);

/// Adds `weight` times each of `cells` to a sum.
void add_part(Cells cells, int weight, Constraint& sum);

/// The cells from `start` up to `end` add up to `total`.
struct Stretch {
  static constexpr int kNumbers = 3;

  int start = 0;
  int end = 0;
  int total = 0;
};

/// An automaton's step on reading one of `values`. States run from 0 to the grid's size.
struct Move {
  static constexpr int kNumbers = 4;

  int from = 0;
  ValueSet values = 0;
  int to = 0;
  bool counts = false;
};

/// For each value from 1, the set that may follow it, then the set that may go before it.
struct PairTable {
  explicit PairTable(int size) : data(2 * static_cast<std::size_t>(size)) {}

  void allow(int first, int second) {
    data[2 * first - 2] |= static_cast<int>(only(second));
    data[2 * second - 1] |= static_cast<int>(only(first));
  }

  Numbers data;
};

}  // namespace sudoku::detail
