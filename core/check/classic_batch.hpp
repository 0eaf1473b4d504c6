#pragma once

#include <cstdint>
#include <span>

#include "core/model/grid.hpp"

namespace sudoku::detail {

/// Sets one verdict, 1 or 0, for each 81 bytes of `cells`.
void check_classic_batch(const Value* cells, std::span<std::uint8_t> verdicts);

}  // namespace sudoku::detail
