#pragma once

// Checks that link only the lower layers of the library, for a program that must be small. They
// know houses and givens, and read cells and rows of plain ASCII. A result is the one that the
// function of the same name in <sudoku/validator.hpp> gives. Whatever only that can judge, such as
// a frame, a link or `Options::rules`, is unreadable here with the code "not-plain".

#include "sudoku/options.hpp"
#include "sudoku/results.hpp"

namespace sudoku::plain {

[[nodiscard]] Validation validate(GridView grid, const Options& options = {});
[[nodiscard]] Candidates candidates(GridView grid, const Options& options = {});

}  // namespace sudoku::plain
