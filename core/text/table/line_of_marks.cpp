// Each value has its own place among a cell's nine characters, as Sukaku puzzles are written:
//
//   ...4.....1.3....891.3...7.9.2.......…

#include <utility>

#include "core/text/table/marks.hpp"

namespace sudoku::detail {

int size_for_marks(int length) {
  for (int size = kMinSize + 1; size <= kClassicSize; ++size) {
    if (size * size * size == length) return size;
  }
  return 0;
}

bool read_line_of_marks(const Row& row, Record& record) {
  const int size = size_for_marks(row.width());
  if (size == 0) return false;
  record.grid.size = size;
  record.marks.resize(record.grid.cell_count());
  for (int i = 0; i < row.width(); ++i) {
    const Symbol& symbol = row.cells[i];
    const int value = symbol.usual_value();
    const Cell cell = i / size;
    const bool is_blank =
        value == 0 && (symbol.kind == Symbol::Kind::kEmptyMark || symbol.code == '0');
    if (value == i % size + 1) {
      record.marks[cell] |= only(value);
    } else if (!is_blank && size < kClassicSize) {
      // Other text can be as long as the marks of a smaller grid.
      record.marks.clear();
      return false;
    } else if (!is_blank) {
      record.refuse(ErrorCode::kPencilMarks, symbol.place,
                    "In a line of 729 marks, this place of r{gridRow}c{gridColumn} is empty or "
                    "holds {expected}.",
                    {cell / size + 1, cell % size + 1, i % size + 1}, cell);
    }
  }
  for (Cell cell = 0; cell < record.grid.cell_count(); ++cell) {
    ValueSet& marks = record.marks[cell];
    if (marks != 0 && !has_several(marks)) record.grid[cell] = least(std::exchange(marks, 0));
  }
  if (std::ranges::max(record.marks) == 0) record.marks.clear();
  return true;
}

}  // namespace sudoku::detail
