#pragma once

#include "core/model/alphabet.hpp"
#include "core/model/message.hpp"
#include "core/rules/primitives/constraint.hpp"
#include "core/rules/rule.hpp"

namespace sudoku::detail {

/// Tells a player how a rule is broken.
class Sentence {
 public:
  /// `cells` are those at fault in `broken`, which is one of the rule's constraints.
  static Wording about(const Rule& rule, const Constraint& broken, Cells cells, const Grid& grid,
                       const Alphabet& alphabet);

  // These are for `RuleType::word`. Each `say` returns true, so that `word` can return its result.

  const Grid& grid() const { return grid_; }
  const Alphabet& alphabet() const { return alphabet_; }
  const Constraint& broken() const { return broken_; }
  /// Says "The cage at r1c1", and then `pattern`.
  bool say(const char* pattern, MessageParts parts = {});
  /// Says what `cells` add up to, and that they need the rule's number.
  bool say_total(Cells cells);

 private:
  Sentence(const Rule& rule, const Constraint& broken, const Grid& grid, const Alphabet& alphabet)
      : rule_(rule), broken_(broken), grid_(grid), alphabet_(alphabet) {}

  /// The cell by which a player finds the clue.
  Cell anchor() const;
  bool say_sides(const Constraint& sum);
  void say_values(Cells at_fault);
  void add_demand();

  const Rule& rule_;
  const Constraint& broken_;
  const Grid& grid_;
  const Alphabet& alphabet_;
  WordingWriter out_;
};

}  // namespace sudoku::detail
