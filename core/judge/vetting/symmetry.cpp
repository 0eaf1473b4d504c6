#include "core/judge/vetting/symmetry.hpp"

#include <utility>

namespace sudoku::detail {
namespace {

/// How a symmetry moves a cell.
struct Motion {
  Symmetry symmetry;
  bool transposes;
  bool flips_rows;
  bool flips_columns;
};

constexpr std::array<Motion, 6> kMotions{{
    {Symmetry::kHalfTurn, false, true, true},
    {Symmetry::kQuarterTurn, true, false, true},
    {Symmetry::kLeftRight, false, false, true},
    {Symmetry::kTopBottom, false, true, false},
    {Symmetry::kDiagonal, true, false, false},
    {Symmetry::kAntiDiagonal, true, true, true},
}};

bool keeps_pattern(const Motion& motion, const Grid& grid) {
  const int size = grid.size;
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    int row = cell / size;
    int column = cell % size;
    if (motion.transposes) std::swap(row, column);
    if (motion.flips_rows) row = size - 1 - row;
    if (motion.flips_columns) column = size - 1 - column;
    if ((grid[cell] == kEmpty) != (grid[row * size + column] == kEmpty)) return false;
  }
  return true;
}

}  // namespace

std::vector<Symmetry> find_symmetries(const Grid& grid) {
  std::vector<Symmetry> symmetries;
  for (const Motion& motion : kMotions) {
    if (keeps_pattern(motion, grid)) symmetries.push_back(motion.symmetry);
  }
  return symmetries;
}

}  // namespace sudoku::detail
