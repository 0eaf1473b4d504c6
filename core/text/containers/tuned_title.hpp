#pragma once

#include <optional>
#include <string_view>

namespace sudoku::detail {

/// Whether a line is plainly a title, a comment or a sentence, such as "Puzzle 1204 (hard)". If so,
/// how many of its numbers are long enough for the general path to weigh as rows.
std::optional<int> count_numbers_in_title(std::string_view line);

}  // namespace sudoku::detail
