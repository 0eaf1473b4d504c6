#pragma once

#include <string>

#include "core/model/alphabet.hpp"
#include "core/model/box_shape.hpp"
#include "core/model/grid.hpp"
#include "sudoku/options.hpp"

namespace sudoku::detail {

using Style = FormatOptions::Style;

/// Text that the Reader reads back as the same grid and box shape, given the same alphabet. The
/// box and the alphabet may be left unset.
std::string format(const Grid& grid, BoxShape box, Style style, const Alphabet& alphabet);

}  // namespace sudoku::detail
