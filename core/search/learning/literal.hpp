#pragma once

// The learning solver reasons about statements of the form "this cell holds this value".
//
//   variable = cell × 32 + value - 1        literal = variable × 2, plus 1 if it is denied

#include <cstdint>
#include <span>

#include "core/model/grid.hpp"

namespace sudoku::detail::learning {

using Variable = int;
using Literal = std::uint16_t;
using Literals = std::span<const Literal>;

inline constexpr int kVariablesPerCell = 32;
inline constexpr Literal kNoLiteral = UINT16_MAX;
static_assert(2 * kMaxCells * kVariablesPerCell < kNoLiteral);

constexpr Literal literal_of(Variable variable) { return static_cast<Literal>(variable * 2); }
constexpr Variable variable_of(Literal literal) { return literal >> 1; }
constexpr Literal negated(Literal literal) { return literal ^ 1; }
constexpr bool is_denial(Literal literal) { return (literal & 1) != 0; }

/// "`cell` holds `value`."
constexpr Literal placement(Cell cell, int value) {
  return literal_of(cell * kVariablesPerCell + value - 1);
}
constexpr Cell cell_of(Literal literal) { return variable_of(literal) / kVariablesPerCell; }
constexpr Value value_of(Literal literal) { return variable_of(literal) % kVariablesPerCell + 1; }

}  // namespace sudoku::detail::learning
