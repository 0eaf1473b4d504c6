#pragma once

#include <vector>

#include "core/search/common/deadline.hpp"
#include "core/search/learning/assignment.hpp"
#include "core/search/network/agenda.hpp"
#include "core/search/network/network.hpp"

namespace sudoku::detail::learning {

/// Lets the constraints of a network take part in clause learning. Everything that a constraint
/// deduces gets the same reason: all that is currently known about its cells.
class Constraints {
 public:
  enum class Step : std::uint8_t { kNoneDue, kDone, kConflict };

  explicit Constraints(const Network& network);

  /// Makes the constraints on `cell` due, because it has lost a candidate.
  void notice(Cell cell) { agenda_.notice(cell); }
  /// Applies one constraint that is due. Every placement must have had its rivals ruled out.
  Step apply_next(Assignment& assignment, Pace& pace);
  /// After kConflict, false literals that may not all be false.
  Literals conflict() const { return causes_; }

 private:
  void list_causes(Cells cells, const Assignment& assignment);

  std::span<const Constraint> constraints_;
  Agenda agenda_;
  std::vector<ValueSet> domains_;
  std::vector<Literal> causes_;
};

}  // namespace sudoku::detail::learning
