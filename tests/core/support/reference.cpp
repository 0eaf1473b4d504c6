#include "tests/core/support/reference.hpp"

#include <algorithm>
#include <set>

namespace sudoku::detail::test {
namespace {

std::vector<std::multiset<int>> houses_of(const std::vector<int>& cells, BoxShape box) {
  const int size = box.rows * box.columns;
  std::vector<int> transposed(cells.size());
  for (int i = 0; i < size * size; ++i) transposed[i % size * size + i / size] = cells[i];

  std::vector<std::multiset<int>> houses(3 * size);
  for (int i = 0; i < size * size; ++i) {
    const int row = i / size;
    houses[row].insert(cells[i]);
    houses[size + row].insert(transposed[i]);
    houses[2 * size + row / box.rows * box.rows + i % size / box.columns].insert(cells[i]);
  }
  return houses;
}

}  // namespace

bool is_solved_naively(const std::vector<int>& cells, BoxShape box) {
  std::multiset<int> all;
  for (int value = 1; value <= box.rows * box.columns; ++value) all.insert(value);
  return std::ranges::all_of(houses_of(cells, box),
                             [&](const auto& house) { return house == all; });
}

int count_repeats_naively(const std::vector<int>& cells, BoxShape box) {
  int repeats = 0;
  for (const auto& house : houses_of(cells, box)) {
    for (int value = 1; value <= box.rows * box.columns; ++value) {
      repeats += house.count(value) > 1 ? 1 : 0;
    }
  }
  return repeats;
}

}  // namespace sudoku::detail::test
