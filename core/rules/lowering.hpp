#pragma once

#include <span>
#include <vector>

#include "core/rules/primitives/constraint.hpp"
#include "core/rules/rule.hpp"
#include "core/rules/rules.hpp"

namespace sudoku::detail {

/// A step from a cell to another.
struct Offset {
  int rows = 0;
  int columns = 0;
};

inline constexpr std::array<Offset, 4> kSides{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

/// What a type of rule calls to state a rule in primitives. A constraint that is returned may be
/// changed until the next one is added.
class Lowering {
 public:
  /// Whether `a` may go before `b`. `number` is whatever was passed with the relation.
  using Relation = bool (*)(int a, int b, int number);

  /// Adds to `constraints`. The houses of `rules`, and its list of rules, must be complete.
  Lowering(const Rules& rules, std::vector<Constraint>& constraints)
      : rules_(rules), constraints_(constraints) {}

  /// Lowers every rule. Returns the index of the one at which they grew too large, or kNoRule.
  int lower_all();

  const Rules& rules() const { return rules_; }
  int size() const { return rules_.size(); }
  /// The cell at `offset` from `cell`, or kNoCell outside the grid.
  Cell step(Cell cell, Offset offset) const;

  void allow_values(Cells cells, ValueSet values);
  void distinct(Cells cells);
  /// Cells that are one of `offsets` apart differ, all over the grid.
  void distinct_apart(std::span<const Offset> offsets);

  PairTable table(Relation relation, int number = 0) const;
  /// Each cell makes an allowed pair with each of the next `reach` cells.
  Constraint& pairs(Cells cells, const PairTable& table, int reach = 1);
  Constraint& pair(Cell a, Cell b, const PairTable& table);
  /// For a negative rule: all cells side by side make an allowed pair, but for those that a rule of
  /// an exempting type joins.
  void pairs_side_by_side(const PairTable& table, std::initializer_list<const RuleType*> exempting);

  Constraint& sum(Cells cells, int total);
  /// Adds `weight` times each of `cells` to the last sum.
  void add_to_sum(Cells cells, int weight);
  void equal_sums(std::span<const Cells> groups);

  void require_values(Cells cells, const Numbers& values);

  /// One of the cases that follow holds.
  Constraint& cases(Cells cells);
  /// Adds a case in which each cell holds one of `values`, and `stretch` adds up to its total.
  void add_case(ValueSet values, Stretch stretch = {});
  /// In the last case, the cell at `place` holds one of these instead.
  void set_in_case(int place, ValueSet values);

  /// The moves that follow lead to one of `final_states`, and `count` of them count.
  Constraint& automaton(Cells cells, std::uint32_t final_states, int count);
  void add_move(Move move);

 private:
  Constraint& add(Primitive primitive, Cells cells, int number = 0);
  void add_data(std::initializer_list<int> numbers);
  bool is_full() const;

  const Rules& rules_;
  std::vector<Constraint>& constraints_;
  int rule_ = 0;
  /// Roughly the words of memory, and the steps of one check, that the constraints take.
  std::int64_t weight_ = 0;
};

}  // namespace sudoku::detail
