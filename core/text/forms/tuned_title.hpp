#pragma once

#include <optional>
#include <string_view>

namespace sudoku::detail {

/// For a line that is plainly a title, a comment or a sentence, such as "Puzzle 1204 (hard)",
/// counts the numbers in it that the general path could take for rows. Returns nothing for any
/// other line.
std::optional<int> count_numbers_in_title(std::string_view line);

}  // namespace sudoku::detail
