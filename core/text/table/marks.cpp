// A table, framed or not, as HoDoKu, Sudoku Explainer and Simple Sudoku write it. In an .sdx file,
// a `u` marks a digit that the player has entered.
//
//   | 1469  3     1269  | 2489  u5    248   | …

#include "core/text/table/marks.hpp"

namespace sudoku::detail {

ValueSet marks_in(const Symbol& cell) {
  if (cell.kind != Symbol::Kind::kNumber || cell.code < 10) return 0;
  ValueSet marks = 0;
  for (int rest = cell.code; rest > 0; rest /= 10) {
    if (rest / 10 % 10 >= rest % 10) return 0;
    marks |= only(rest % 10);
  }
  return marks;
}

bool is_table_of_marks(Table rows) {
  // Fewer are more likely digits that ran together.
  constexpr int kFewestCells = 4;
  int count = 0;
  for (const Row& row : rows) {
    for (const Symbol& cell : row.cells) {
      count += cell.is_entered ? kFewestCells : marks_in(cell) != 0 ? 1 : 0;
    }
  }
  return count >= kFewestCells && rows.size() <= kClassicSize;
}

}  // namespace sudoku::detail
