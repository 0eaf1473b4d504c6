#include "core/judge/vetting/symmetry.hpp"

#include <utility>

namespace sudoku::detail {
namespace {

struct Symmetry {
  const char* name;
  bool transposes;
  bool flips_rows;
  bool flips_columns;
};

constexpr std::array<Symmetry, 6> kSymmetries{{
    {"half-turn", false, true, true},
    {"quarter-turn", true, false, true},
    {"left-right", false, false, true},
    {"top-bottom", false, true, false},
    {"diagonal", true, false, false},
    {"anti-diagonal", true, true, true},
}};

bool has(const Symmetry& symmetry, const Grid& grid) {
  const int size = grid.size;
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    int row = cell / size;
    int column = cell % size;
    if (symmetry.transposes) std::swap(row, column);
    if (symmetry.flips_rows) row = size - 1 - row;
    if (symmetry.flips_columns) column = size - 1 - column;
    if ((grid[cell] == kEmpty) != (grid[row * size + column] == kEmpty)) return false;
  }
  return true;
}

}  // namespace

std::vector<const char*> find_symmetries(const Grid& grid) {
  std::vector<const char*> names;
  for (const Symmetry& symmetry : kSymmetries) {
    if (has(symmetry, grid)) names.push_back(symmetry.name);
  }
  return names;
}

}  // namespace sudoku::detail
