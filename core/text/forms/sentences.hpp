#pragma once

#include <span>

#include "core/text/forms/line_reader.hpp"

namespace sudoku::detail {

/// Weighs the rows of a line against the words around them. It removes ids, sizes and ratings, and
/// marks as doubtful what may be numbers in a sentence.
void weigh_rows(std::span<const Token> tokens, LineReading& reading);

}  // namespace sudoku::detail
