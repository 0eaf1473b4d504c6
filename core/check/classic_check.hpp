#pragma once

// The yes-or-no check of classic 9×9. It only detects; `find_violations` says where and why.

#include <cstdint>
#include <span>

#include "core/grid.hpp"

namespace sudoku {

/// Whether 81 bytes, of any value, are a solved grid. For digits, `zero` is '0'.
bool is_classic_solved(const Value* cells, std::uint8_t zero = 0);

/// Whether 81 cells keep the 81 givens.
bool keeps_classic_givens(const Value* cells, const Value* givens);

/// Sets one verdict, 1 or 0, for each 81 bytes of `cells`.
void check_classic_batch(const Value* cells, std::span<std::uint8_t> verdicts);

}  // namespace sudoku
