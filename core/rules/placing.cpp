#include "core/rules/placing.hpp"

#include <bitset>

#include "core/model/message.hpp"
#include "core/rules/house.hpp"

namespace sudoku::detail {
namespace {

constexpr bool is_named(Cell cell) { return cell >= kMaxCells; }
constexpr int row_of_named(Cell cell) { return (cell - kMaxCells) / kMaxSize; }
constexpr int column_of_named(Cell cell) { return cell % kMaxSize; }

/// "holds cell 4" or "holds r1c5", as the caller wrote the cell, and then `rest`.
Wording holds(Cell cell, const char* rest, MessageParts parts = {}) {
  const Wording start = is_named(cell)
                            ? wording("holds r{gridRow}c{gridColumn}",
                                      {row_of_named(cell) + 1, column_of_named(cell) + 1})
                            : wording("holds cell {ruleCell}", {cell});
  return start + wording(rest, parts);
}

/// `size` is 0 to leave the cells as they are, and look only for repeats.
std::optional<Wording> place_cells(Numbers& cells, int size, bool may_repeat) {
  std::bitset<2 * kMaxCells> seen;
  for (Cell& cell : cells) {
    const Cell written = cell;
    if (size != 0 && is_named(cell) && column_of_named(cell) < size) {
      cell = row_of_named(cell) * size + column_of_named(cell);
    }
    if (size != 0 && cell >= size * size) {
      return holds(written, ", which is outside a {size}×{size} grid", {size, size});
    }
    if (seen[cell] && !may_repeat) return holds(written, " twice");
    seen[cell] = true;
  }
  return std::nullopt;
}

std::optional<Wording> place_all_cells(Rule& rule, int size) {
  std::optional<Wording> fault = place_cells(rule.cells, size, rule.type->cells.may_repeat);
  if (!fault && rule.type->parameter.holds_cells())
    fault = place_cells(rule.parameter, size, false);
  return fault;
}

}  // namespace

std::string find_flaw(const Rule& rule) {
  const CellList& list = rule.type->cells;
  const Parameter& parameter = rule.type->parameter;
  const int count = static_cast<int>(rule.cells.size());
  const int others = static_cast<int>(rule.parameter.size());
  Rule placed = rule;
  if (list.is_whole_line) {
    const bool is_line = count >= list.least && count <= list.most &&
                         !place_all_cells(placed, count) && is_row_or_column(placed.cells, count);
    return is_line ? "" : "needs the cells of a whole row or column, in order";
  }
  if (count < list.least || count > list.most) {
    return message("has {} cell{s}; it needs {}{}",
                   {count, list.least == list.most ? "" : "at least ", list.least});
  }
  if (parameter.holds_cells() &&
      (parameter.kind == Parameter::Kind::kCells ? others == 0 : others != count)) {
    return message("has {} cell{s}, and {} in its {}", {count, others, parameter.name});
  }
  return place_all_cells(placed, 0).value_or(Wording{}).message;
}

std::optional<Wording> place_rule(Rule& rule, int size, BoxShape box) {
  const RuleType& type = *rule.type;
  if (rule.parameter.empty() && type.parameter.usual != nullptr) {
    rule.parameter.push_back(type.parameter.usual(size));
    rule.has_usual_parameter = true;
  }
  if (type.cells.needs_boxes && !box) return wording("needs boxes, and a jigsaw has none");
  if (type.cells.is_whole_line && std::ssize(rule.cells) != size) {
    return wording("is a line of {actual} cells, but the grid is {size}×{size}",
                   {static_cast<int>(rule.cells.size()), size, size});
  }
  return place_all_cells(rule, size);
}

}  // namespace sudoku::detail
