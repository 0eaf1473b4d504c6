#include "core/search/network/hints.hpp"

namespace sudoku::detail {
namespace {

bool sees_all(Cell cell, Cells others, const Network& network) {
  const CellSet& peers = network.peers(cell);
  return std::ranges::all_of(others, [&](Cell other) { return peers.contains(other); });
}

bool are_distinct(Cells cells, const Network& network) {
  for (std::size_t i = 1; i < cells.size(); ++i) {
    if (!sees_all(cells[i], cells.first(i), network)) return false;
  }
  return true;
}

/// Moves a group of cells that must all differ to the front of `cells`, and returns its length. The
/// group is the cells in the house that holds most of them, and any others that see the whole
/// group.
int gather_part(std::span<Cell> cells, const Network& network) {
  if (are_distinct(cells, network)) return static_cast<int>(cells.size());
  if (cells.size() == 2) return 1;
  CellSet members;
  for (const Cell cell : cells) members.toggle(cell);
  const House* fullest = &network.houses().front();
  int most = 0;
  for (const House& house : network.houses()) {
    int count = 0;
    for (const Cell cell : house.cells()) count += members.contains(cell) ? 1 : 0;
    if (count < most) continue;
    most = count;
    fullest = &house;
  }
  int length = 0;
  for (Cell& cell : cells) {
    if (std::ranges::count(fullest->cells(), cell) != 0) std::swap(cell, cells[length++]);
  }
  for (Cell& cell : cells.subspan(length)) {
    if (sees_all(cell, cells.first(length), network)) std::swap(cell, cells[length++]);
  }
  return length;
}

}  // namespace

void find_distinct_parts(Constraint& constraint, const Network& network) {
  std::span<Cell> rest = constraint.cells;
  if (constraint.primitive == Primitive::kCases)
    constraint.is_distinct = are_distinct(rest, network);
  if (constraint.primitive != Primitive::kSum || constraint.is_distinct) return;
  Numbers parts;
  for (auto old = constraint.data.begin(); old != constraint.data.end(); old += 2) {
    for (int count = old[0]; count > 0;) {
      const int length = gather_part(rest.first(count), network);
      parts.push_back(length);
      parts.push_back(old[1]);
      rest = rest.subspan(length);
      count -= length;
    }
  }
  constraint.data = parts;
  constraint.is_distinct = true;
}

}  // namespace sudoku::detail
