#pragma once

#include <string>
#include <vector>

#include "core/text/syntax/json_tree.hpp"

namespace sudoku::detail {

/// The texts and grids inside a field that is a list or an object, by their paths from `name`. A
/// model's reply may come with its reasoning, and a list of attempts has no one answer. The rows of
/// one grid are no parts.
std::vector<std::string> list_parts(const JsonTree& tree, int index, const std::string& name);

}  // namespace sudoku::detail
