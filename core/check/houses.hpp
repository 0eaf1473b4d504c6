#pragma once

// The checks of houses and givens. Each comes as a quick yes or no, and as a twin that says where.

#include <vector>

#include "core/model/alphabet.hpp"
#include "core/rules/rules.hpp"

namespace sudoku::detail {

/// How to word a violation.
struct Phrasing {
  /// The symbols in which values are written.
  Alphabet alphabet;
  bool has_template = true;
};

[[nodiscard]] bool has_repeat(const Grid& grid, const Rules& rules);

/// Adds a violation for each value that a house repeats, house by house.
void add_repeats(const Grid& grid, const Rules& rules, const Phrasing& phrasing,
                 std::vector<Violation>& violations);

/// A given that is left empty is not kept.
[[nodiscard]] bool keeps_givens(const Grid& grid, const Grid& puzzle);

void add_changed_givens(const Grid& grid, const Grid& puzzle, const Phrasing& phrasing,
                        std::vector<Violation>& violations);

/// Whether each filled cell is as a link's stored solution has it.
[[nodiscard]] inline bool agrees_with(const Grid& grid, const Grid& solution) {
  return keeps_givens(solution, grid);
}

void add_disagreements(const Grid& grid, const Grid& solution, const Phrasing& phrasing,
                       std::vector<Violation>& violations);

}  // namespace sudoku::detail
