// A board as an app keeps it, in rows or flat, with an object for each cell:
//
//   [[{"value": 5, "given": true}, {"value": null, "given": false, "notes": [1, 2]}, …

#include <initializer_list>
#include <vector>

#include "core/text/links/links.hpp"
#include "core/text/links/puzzle_builder.hpp"
#include "core/text/syntax/names.hpp"

namespace sudoku::detail {
namespace {

JsonValue find_member(JsonValue cell, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (const JsonValue member = cell[key]) return member;
  }
  return {};
}

JsonValue value_in(JsonValue cell) { return find_member(cell, {"value", "digit", "val"}); }

bool is_given(JsonValue cell) {
  if (const JsonValue editable = find_member(cell, {"editable", "isEditable"}))
    return !is_set(editable);
  return is_set(find_member(cell, {"given", "isGiven", "is_given", "fixed", "isFixed", "locked",
                                   "initial", "isInitial", "readonly", "readOnly"}));
}

/// The cells in order, or none unless they make a square.
std::vector<JsonValue> list_cells(JsonValue board) {
  std::vector<JsonValue> cells;
  const int count = board.size();
  for (const JsonValue item : board) {
    if (!item.is_array()) {
      cells.push_back(item);
    } else if (item.size() == count) {
      for (const JsonValue cell : item) cells.push_back(cell);
    } else {
      return {};
    }
  }
  return size_for_cells(static_cast<int>(cells.size())) != 0 ? cells : std::vector<JsonValue>{};
}

/// Whether a cell that says where it is, from 0 or from 1 as the first does, is somewhere else.
bool is_misplaced(JsonValue cell, JsonValue first, int row, int column) {
  const auto differs = [&](std::string_view key, int place) {
    return cell[key].integer() && cell[key].integer() != first[key].integer().value_or(0) + place;
  };
  return differs("row", row) || differs("col", column) || differs("column", column);
}

}  // namespace

bool is_board_of_objects(JsonValue board) {
  if (!board.is_array() || board.begin() == board.end()) return false;
  const JsonValue item = board.begin();
  const JsonValue first = item.is_array() && item.begin() != item.end() ? item.begin() : item;
  return first.is_object() && value_in(first) && value_in(first).raw().size() <= 4 &&
         !list_cells(board).empty();
}

void read_board_of_objects(JsonValue board, Record& record) {
  const std::vector<JsonValue> cells = list_cells(board);
  const int size = size_for_cells(static_cast<int>(cells.size()));
  Grid givens{.size = size};
  record.grid.size = size;
  for (Cell cell = 0; cell < size * size; ++cell) {
    const JsonValue entry = cells[cell];
    const int value = is_set(value_in(entry)) ? value_in(entry).integer().value_or(-1) : kEmpty;
    if (!entry.is_object() || value < 0 || value > size ||
        is_misplaced(entry, cells[0], cell / size, cell % size)) {
      return record.refuse(ErrorCode::kOutOfRange, record.start,
                           "The object in the place of r{gridRow}c{gridColumn} is for another "
                           "cell, or holds no value from 1 to {last}.",
                           {cell / size + 1, cell % size + 1, size}, cell);
    }
    record.grid[cell] = static_cast<Value>(value);
    if (is_given(entry)) givens[cell] = record.grid[cell];
    for (const JsonValue mark : find_member(entry, {"notes", "marks", "candidates"})) {
      const int marked = mark.integer().value_or(0);
      if (value != kEmpty || marked < 1 || marked > size) continue;
      record.marks.resize(cells.size());
      record.marks[cell] |= only(marked);
    }
    for (const JsonValue member : entry) {
      if (!record.info && names_rules(member.key()) && is_set(member))
        record.leave_unchecked(clean_text({member.key(), Quoting::kJson}));
    }
  }
  if (givens.filled_count() > 0) record.set_givens(givens);
}

}  // namespace sudoku::detail
