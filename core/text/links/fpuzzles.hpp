#pragma once

#include "core/text/links/puzzle_builder.hpp"

namespace sudoku::detail {

/// Turns a member of f-puzzles' JSON into rules. Returns false if it is no constraint that is
/// known.
bool read_fpuzzles_constraint(JsonValue member, PuzzleBuilder& builder);

}  // namespace sudoku::detail
