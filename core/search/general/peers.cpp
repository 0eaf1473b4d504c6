#include "core/search/general/peers.hpp"

#include <bit>

namespace sudoku::general {

void Peers::add(const House& house) {
  CellSet cells;
  for (const Cell cell : house.cells()) cells.toggle(cell);
  for (const Cell cell : house.cells()) peers_[cell].add(cells);
}

Literal Peers::rule_out_rivals(Literal placed, Assignment& assignment) const {
  const Cell cell = cell_of(placed);
  const Value value = value_of(placed);
  const Reason reason{.rival = negated(placed)};

  for (ValueSet rest = assignment.candidates(cell) & ~only(value); rest != 0; rest &= rest - 1) {
    const Literal rival = placement(cell, least(rest));
    if (assignment.is_true(rival)) return rival;
    assignment.assign(negated(rival), reason);
  }
  const CellSet& peers = peers_[cell];
  const CellSet& places = assignment.places(value);
  for (int word = 0; word < CellSet::kWords; ++word) {
    for (auto rest = peers.words[word] & places.words[word]; rest != 0; rest &= rest - 1) {
      const Literal rival = placement(word * CellSet::kWordBits + std::countr_zero(rest), value);
      if (rival == placed) continue;
      if (assignment.is_true(rival)) return rival;
      assignment.assign(negated(rival), reason);
    }
  }
  return kNoLiteral;
}

}  // namespace sudoku::general
