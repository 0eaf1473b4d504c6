#include "core/search/learning/peers.hpp"

#include <bit>
#include <cassert>

namespace sudoku::detail::learning {

Literal rule_out_rivals(Literal placed, const Network& network, Assignment& assignment) {
  assert(!is_denial(placed) && assignment.is_true(placed));
  const Cell cell = cell_of(placed);
  const Value value = value_of(placed);
  const Reason reason{.rival = negated(placed)};

  for (ValueSet rest = assignment.candidates(cell) & ~only(value); rest != 0; rest &= rest - 1) {
    const Literal rival = placement(cell, least(rest));
    if (assignment.is_true(rival)) return rival;
    assignment.assign(negated(rival), reason);
  }
  const CellSet& peers = network.peers(cell);
  const CellSet& places = assignment.places(value);
  for (int word = 0; word < CellSet::kWords; ++word) {
    for (auto rest = peers.words[word] & places.words[word]; rest != 0; rest &= rest - 1) {
      const Literal rival = placement(word * CellSet::kWordBits + std::countr_zero(rest), value);
      if (assignment.is_true(rival)) return rival;
      assignment.assign(negated(rival), reason);
    }
  }
  return kNoLiteral;
}

}  // namespace sudoku::detail::learning
