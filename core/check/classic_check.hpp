#pragma once

// The yes-or-no check of classic 9×9. It only detects; `add_repeats` says where and why.

#include <cstdint>

#include "core/model/grid.hpp"
#include "core/model/simd.hpp"

namespace sudoku::detail {

/// A bit for each of the values 1 to 8.
inline constexpr simd::Bytes kValueBits = {0, 1, 2, 4, 8, 16, 32, 64, 128};
inline constexpr std::uint8_t kHouseSum = 45;

/// Whether 81 bytes, of any value, are a solved grid. For digits, `zero` is '0'.
bool is_classic_solved(const Value* cells, std::uint8_t zero = 0);

/// Whether 81 cells keep the 81 givens.
bool keeps_classic_givens(const Value* cells, const Value* givens);

}  // namespace sudoku::detail
