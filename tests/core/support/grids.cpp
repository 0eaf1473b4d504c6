#include "tests/core/support/grids.hpp"

#include <numeric>
#include <utility>
#include <vector>

namespace sudoku::detail {

std::ostream& operator<<(std::ostream& out, const Grid& grid) { return out << test::line_of(grid); }

namespace test {
namespace {

constexpr std::string_view kSymbols = ".123456789ABCDEFGHIJKLMNOP";

std::vector<int> permutation(int length, Random& random) {
  std::vector<int> order(length);
  std::iota(order.begin(), order.end(), 0);
  for (int i = length - 1; i > 0; --i) std::swap(order[i], order[below(i + 1, random)]);
  return order;
}

/// An order of rows (or columns) that keeps each band (or stack) together.
std::vector<int> line_order(int groups, int lines_in_group, Random& random) {
  std::vector<int> order;
  for (const int group : permutation(groups, random)) {
    for (const int line : permutation(lines_in_group, random)) {
      order.push_back(group * lines_in_group + line);
    }
  }
  return order;
}

/// Exchanges two rows of a band along one cycle of their values. The grid stays solved, and leaves
/// the symmetry class that it was in.
void exchange_cycle(Grid& grid, BoxShape box, Random& random) {
  const int size = grid.size;
  const int row = below(size, random);
  const int other = row - row % box.rows + (row + 1 + below(box.rows - 1, random)) % box.rows;
  int column = below(size, random);
  const Value lost = grid[row * size + column];
  while (true) {
    std::swap(grid[row * size + column], grid[other * size + column]);
    const Value gained = grid[row * size + column];
    if (gained == lost) return;
    const int swapped = column;
    for (column = 0; column == swapped || grid[row * size + column] != gained;) ++column;
  }
}

}  // namespace

Grid grid_of(std::string_view line) {
  Grid grid;
  while (grid.cell_count() < std::ssize(line)) ++grid.size;
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    grid[cell] = line.at(cell) == '0' ? kEmpty : static_cast<Value>(kSymbols.find(line[cell]));
  }
  return grid;
}

std::string line_of(const Grid& grid) {
  std::string line;
  for (const Value value : grid.cells()) line += value < kSymbols.size() ? kSymbols[value] : '?';
  return line;
}

Grid shuffled(const Grid& grid, BoxShape box, Random& random) {
  const int size = grid.size;
  const auto rows = line_order(box.columns, box.rows, random);
  const auto columns = line_order(box.rows, box.columns, random);
  const auto names = permutation(size, random);
  const bool transpose = box.rows == box.columns && below(2, random) == 1;
  Grid result{.size = size};
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    const int row = rows[cell / size];
    const int column = columns[cell % size];
    const Value value = grid[transpose ? column * size + row : row * size + column];
    result[cell] = value == kEmpty ? kEmpty : static_cast<Value>(names[value - 1] + 1);
  }
  return result;
}

Grid random_solution(BoxShape box, Random& random) {
  const int size = box.size();
  Grid grid{.size = size};
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    const int row = cell / size;
    grid[cell] = static_cast<Value>((row * box.columns + row / box.rows + cell) % size + 1);
  }
  for (int round = 0; round < 4 * size; ++round) {
    exchange_cycle(grid, box, random);
    if (round % 4 == 3) grid = shuffled(grid, box, random);
  }
  return grid;
}

Grid with_holes(Grid grid, int count, Random& random) {
  for (const Cell cell : permutation(grid.cell_count(), random)) {
    if (grid[cell] != kEmpty && count-- > 0) grid[cell] = kEmpty;
  }
  return grid;
}

}  // namespace test
}  // namespace sudoku::detail
