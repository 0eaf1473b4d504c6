// The half of `Solver` that turns grids and rules into literals and clauses, and back.

#include "core/search/learning/solver.hpp"

namespace sudoku::detail::learning {

Solver::Solver(const Grid& givens, const Network& network, Deadline& deadline)
    : network_(network),
      pace_(deadline),
      variable_capacity_(givens.cell_count() * kVariablesPerCell),
      assignment_(givens.size, variable_capacity_),
      constraints_(network),
      clauses_(variable_capacity_),
      branching_(variable_capacity_),
      analysis_(assignment_, clauses_, variable_capacity_),
      variable_count_(givens.cell_count() * givens.size) {
  add_rules(givens);
}

Solver::~Solver() = default;

void Solver::add_rules(const Grid& givens) {
  // The givens go first, so that the clauses leave out all that they settle.
  for (const Literal given : placements_of(givens)) require_any({&given, 1});

  const int size = givens.size;
  std::array<Literal, kMaxSize> choices{};
  for (Cell cell = 0; cell < givens.cell_count(); ++cell) {
    for (int value = 1; value <= size; ++value) choices[value - 1] = placement(cell, value);
    require_any(Literals(choices).first(size));
  }
  for (const House& house : network_.houses()) {
    if (house.length < size) continue;
    if (pace_.must_stop()) return;
    for (int value = 1; value <= size; ++value) {
      for (int i = 0; i < size; ++i) choices[i] = placement(house.cells()[i], value);
      require_any(Literals(choices).first(size));
    }
  }
  for (Cell cell = 0; cell < givens.cell_count(); ++cell) {
    for (ValueSet rest = assignment_.candidates(cell); rest != 0; rest &= rest - 1) {
      branching_.offer(variable_of(placement(cell, least(rest))));
    }
  }
}

void Solver::require_any(Literals literals) {
  if (is_exhausted_) return;
  undo_to(0);
  pace_.add(static_cast<int>(literals.size()));
  open_literals_.clear();
  for (const Literal literal : literals) {
    if (assignment_.is_true(literal)) return;
    if (!assignment_.is_false(literal)) open_literals_.push_back(literal);
  }
  if (open_literals_.empty()) {
    is_exhausted_ = true;
  } else if (open_literals_.size() == 1) {
    assignment_.assign(open_literals_[0]);
    is_exhausted_ = propagate_clauses().has_value();
  } else {
    clauses_.add(open_literals_, Clauses::kPermanent);
  }
}

void Solver::aim_at(const Grid& grid) {
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    for (int value = 1; value <= grid.size && grid[cell] != kEmpty; ++value) {
      const Literal literal = placement(cell, value);
      branching_.aim_at(value == grid[cell] ? literal : negated(literal));
    }
  }
}

Grid Solver::solution() const {
  Grid grid{.size = assignment_.size()};
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    grid[cell] = least(assignment_.candidates(cell));
  }
  return grid;
}

std::vector<Literal> placements_of(const Grid& grid) {
  std::vector<Literal> placements;
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    if (grid[cell] != kEmpty) placements.push_back(placement(cell, grid[cell]));
  }
  return placements;
}

}  // namespace sudoku::detail::learning
