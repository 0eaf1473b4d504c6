#pragma once

#include <optional>
#include <span>

#include "core/text/run.hpp"
#include "core/text/tokens.hpp"

namespace sudoku {

/// What a line says if it is a header such as `id,puzzle,solution`.
std::optional<Columns> read_header(std::span<const Token> tokens);

/// What a line says if it has keys such as `"solution": …, "puzzle": …`.
std::optional<Columns> read_keys(std::span<const Token> tokens);

}  // namespace sudoku
