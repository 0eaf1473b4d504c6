#pragma once

#include <cstdint>
#include <string>

#include "core/model/alphabet.hpp"
#include "core/model/box_shape.hpp"
#include "core/model/grid.hpp"

namespace sudoku::detail {

enum class Style : std::uint8_t { kRows, kLine, kFrame };

/// Text that the Reader reads back as the same grid and box shape, given the same alphabet. The
/// box and the alphabet may be left unset.
std::string format(const Grid& grid, BoxShape box, Style style, const Alphabet& alphabet);

}  // namespace sudoku::detail
