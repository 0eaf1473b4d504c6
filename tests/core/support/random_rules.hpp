#pragma once

#include <numeric>
#include <utility>

#include "core/rules/house.hpp"
#include "core/rules/rule_types.hpp"

namespace sudoku::detail::test {

/// `count` different cells. `below(n)` gives a number under `n`.
template <typename Below>
Numbers random_cells(int count, int size, Below& below) {
  Numbers cells(static_cast<std::size_t>(size) * size);
  std::iota(cells.begin(), cells.end(), 0);
  for (int i = 0; i < count; ++i) std::swap(cells[i], cells[i + below(size * size - i)]);
  cells.resize(count);
  return cells;
}

/// A well-formed rule of any type, made from the type's own description.
template <typename Below>
Rule random_rule(int size, Below below) {
  Rule rule{rule_types::kAll[below(rule_types::kAll.size())]};
  const CellList& list = rule.type->cells;
  if (list.is_whole_line) {
    const int line = below(size);
    const bool is_row = below(2) == 0;
    for (int i = 0; i < size; ++i) rule.cells.push_back(is_row ? line * size + i : i * size + line);
  } else {
    rule.cells = random_cells(std::min(list.least + below(4), list.most), size, below);
    if (list.may_repeat && below(4) == 0) rule.cells.push_back(rule.cells[0]);
  }
  const int count = static_cast<int>(rule.cells.size());
  const Parameter& parameter = rule.type->parameter;
  if (parameter.name == nullptr || (parameter.is_optional && below(2) == 0)) return rule;
  const auto add_values = [&](int values) {
    while (values-- > 0) rule.parameter.push_back(1 + below(size));
  };
  switch (parameter.kind) {
    case Parameter::Kind::kNumber:
      rule.parameter.push_back(below(count * size));
      break;
    case Parameter::Kind::kCells:
      rule.parameter = random_cells(1 + below(2), size, below);
      break;
    case Parameter::Kind::kMatchingCells:
      rule.parameter = random_cells(count, size, below);
      break;
    case Parameter::Kind::kValues:
      add_values(below(size));
      break;
    case Parameter::Kind::kPairsOfValues:
      add_values(2 * size * size);
      break;
    case Parameter::Kind::kHouseType:
      rule.parameter.push_back(below(3));
      break;
  }
  return rule;
}

}  // namespace sudoku::detail::test
