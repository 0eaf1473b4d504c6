#pragma once

#include <vector>

#include "core/rules/rules.hpp"
#include "core/search/general/assignment.hpp"
#include "core/search/general/cell_set.hpp"

namespace sudoku::general {

/// The rule against repeats, as the cells that share a house with each cell. In this form it costs
/// the same however many houses there are.
class Peers {
 public:
  explicit Peers(int cell_count) : peers_(cell_count) {}

  void add(const House& house);

  /// Rules out the rivals of a placement that holds: the cell's other values, and the same value
  /// among its peers. Stops at a rival that holds too and returns it; else returns kNoLiteral.
  Literal rule_out_rivals(Literal placed, Assignment& assignment) const;

 private:
  /// Each cell is among its own.
  std::vector<CellSet> peers_;
};

}  // namespace sudoku::general
