#include "core/search/learning/constraints.hpp"

namespace sudoku::detail::learning {

Constraints::Constraints(const Network& network)
    : constraints_(network.constraints()),
      agenda_(network.cell_count(), static_cast<int>(constraints_.size())) {
  for (const Constraint& constraint : constraints_) {
    // kSameValues is left out: it has so many cells that a clause learned from it would be useless.
    if (constraint.primitive == Primitive::kSameValues) continue;
    const int task = static_cast<int>(&constraint - constraints_.data());
    for (const Cell cell : constraint.cells) agenda_.watch(cell, task);
  }
}

Constraints::Step Constraints::apply_next(Assignment& assignment, Pace& pace) {
  const int task = agenda_.next();
  if (task == Agenda::kNone) return Step::kNoneDue;
  agenda_.finish(task);
  const Constraint& constraint = constraints_[task];
  const Cells cells = constraint.cells;
  domains_.clear();
  for (const Cell cell : cells) domains_.push_back(assignment.candidates(cell));
  pace.add(steps_to_narrow(constraint));

  Scope scope{domains_};
  const bool holds = narrow(constraint, scope);
  bool has_narrowed = false;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    has_narrowed = has_narrowed || domains_[i] != assignment.candidates(cells[i]);
  }
  if (holds && !has_narrowed) return Step::kDone;
  list_causes(cells, assignment);
  pace.add(static_cast<int>(causes_.size()));
  if (!holds) return Step::kConflict;

  const Reason reason{.causes = assignment.store_causes(causes_)};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    ValueSet lost = assignment.candidates(cells[i]) & ~domains_[i];
    for (; lost != 0; lost &= lost - 1) {
      assignment.assign(negated(placement(cells[i], least(lost))), reason);
    }
  }
  return Step::kDone;
}

void Constraints::list_causes(Cells cells, const Assignment& assignment) {
  causes_.clear();
  const auto add = [&](Literal cause) {
    if (assignment.level_of(cause) != 0) causes_.push_back(cause);
  };
  CellSet listed;
  for (const Cell cell : cells) {
    if (listed.contains(cell)) continue;
    listed.toggle(cell);
    const ValueSet candidates = assignment.candidates(cell);
    if (!has_several(candidates)) {
      add(negated(placement(cell, least(candidates))));
      continue;
    }
    for (ValueSet lost = all_values(assignment.size()) & ~candidates; lost != 0; lost &= lost - 1) {
      add(placement(cell, least(lost)));
    }
  }
}

}  // namespace sudoku::detail::learning
