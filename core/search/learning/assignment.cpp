#include "core/search/learning/assignment.hpp"

#include <cassert>

namespace sudoku::detail::learning {

Assignment::Assignment(int size, int variable_capacity)
    : size_(size),
      trail_(variable_capacity),
      level_starts_(variable_capacity),
      holds_(2 * variable_capacity),
      levels_(variable_capacity),
      reasons_(variable_capacity),
      level_causes_(variable_capacity) {
  CellSet everywhere;
  for (Cell cell = 0; cell < size * size; ++cell) {
    candidates_[cell] = all_values(size);
    everywhere.toggle(cell);
  }
  places_.fill(everywhere);
}

void Assignment::assign(Literal literal, Reason reason) {
  assert(is_open(literal));
  holds_[literal] = 1;
  levels_[variable_of(literal)] = static_cast<std::uint16_t>(level_);
  reasons_[variable_of(literal)] = reason;
  trail_[length_++] = literal;
  toggle_candidate(literal);
}

void Assignment::open_level() {
  level_causes_[level_] = static_cast<int>(causes_.size());
  level_starts_[level_++] = static_cast<std::uint16_t>(length_);
}

std::uint32_t Assignment::store_causes(Literals causes) {
  causes_.push_back(static_cast<Literal>(causes.size()));
  for (const Literal cause : causes) causes_.push_back(cause);
  return static_cast<std::uint32_t>(causes_.size() - causes.size());
}

void Assignment::undo_to(int level) {
  assert(level >= 0 && level < level_);
  causes_.resize(level_causes_[level]);
  for (const int start = start_of(level + 1); length_ > start;) {
    const Literal literal = trail_[--length_];
    holds_[literal] = 0;
    toggle_candidate(literal);
  }
  level_ = level;
}

void Assignment::forget_clauses() {
  for (Reason& reason : reasons_) reason.clause = kNoClause;
}

void Assignment::toggle_candidate(Literal literal) {
  if (!is_denial(literal)) return;
  candidates_[cell_of(literal)] ^= only(value_of(literal));
  places_[value_of(literal) - 1].toggle(cell_of(literal));
}

}  // namespace sudoku::detail::learning
