#pragma once

// The fast path for a clean 9×9. It reads what the Reader would, or nothing.

#include <array>

#include "core/text/decoding/decoder.hpp"
#include "core/text/records/record.hpp"

namespace sudoku::detail {

using ClassicCells = std::array<Value, kClassicCells>;

/// Reads 81 characters into as many values, and returns whether all are digits or dots.
bool read_plain_cells(const void* text, Value* cells);

/// Reads one line of 81 digits and dots, or nine lines of nine, spaced or not.
bool read_plain_grid(Bytes text, ClassicCells& cells);

}  // namespace sudoku::detail
