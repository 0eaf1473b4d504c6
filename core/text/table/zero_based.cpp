#include "core/text/table/zero_based.hpp"

#include <cstdlib>

namespace sudoku::detail {

bool lacks_highest_value(const Record& record) {
  constexpr int kDigits = 10;
  const int size = record.grid.size;
  if (record.error || record.alphabet || size > kDigits) return false;
  for (const Value value : record.grid.cells()) {
    if (value == size) return false;
  }
  // A wrong answer may have a zero or two too many or too few.
  return std::abs(record.grid.empty_count() - size) <= size / 4;
}

void note_zero_based(Record& record) {
  const int size = record.grid.size;
  record.note(NoteCode::kAlphabet,
              "0 was read as an empty cell, and no cell holds {}. If the grid is written in 0 to "
              "{}, set the alphabet option to {}.",
              {size, size - 1, std::string("0123456789", size)});
}

}  // namespace sudoku::detail
