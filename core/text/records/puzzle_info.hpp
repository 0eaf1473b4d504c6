#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/grid.hpp"
#include "core/rules/rule.hpp"

namespace sudoku::detail {

/// What a link or a puzzle file says beside its digits.
struct PuzzleInfo {
  /// With each cell as an index.
  std::vector<Rule> rules;
  /// For a jigsaw, each cell's region, from 0 in order of first appearance.
  std::vector<std::uint8_t> regions;
  /// Each kind of constraint or drawing that may be a rule, but cannot be checked.
  std::vector<std::string> unchecked;
  /// Only kept where something is unchecked.
  std::optional<Grid> stored_solution;
  std::string title;
  std::string author;
  std::string description;
};

}  // namespace sudoku::detail
