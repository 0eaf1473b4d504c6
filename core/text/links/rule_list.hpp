#pragma once

// Reads rules as callers write them: `[{ "type": "cage", "cells": [0, "r1c2"], "sum": 3 }]`.

#include <optional>
#include <string_view>
#include <vector>

#include "core/rules/option_error.hpp"
#include "core/rules/rule.hpp"
#include "core/text/syntax/json_value.hpp"

namespace sudoku::detail {

/// Adds the rules in `list` to `rules`, up to the first that is malformed.
OptionError read_rules(JsonValue list, std::vector<Rule>& rules);

/// "r1c2", in either case, as its row and column from 1. They need not be in any grid.
std::optional<std::array<int, 2>> read_cell_name(std::string_view name);

}  // namespace sudoku::detail
