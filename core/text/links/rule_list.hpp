#pragma once

// Reads the rules in a share link: `[{ "type": "cage", "cells": [0, "r1c2"], "sum": 3 }]`.

#include <vector>

#include "core/rules/rule.hpp"
#include "core/text/syntax/json_value.hpp"

namespace sudoku::detail {

/// Adds the rules in `list` to `rules`. Returns false if any part of it is not understood.
/// A rule that has no type is of `usual_type`.
[[nodiscard]] bool read_rules(JsonValue list, std::vector<Rule>& rules,
                              std::string_view usual_type = {});

}  // namespace sudoku::detail
