#pragma once

// A user's own text inside a message, where it must not disturb a terminal.

#include <span>
#include <string>
#include <string_view>

namespace sudoku::detail {

/// Whether showing a character could disturb a terminal.
bool is_unprintable(char32_t character);

/// A character for a message: in quotes, or as U+XXXX if it is unprintable.
std::string quoted(char32_t character);

/// A name in quotes for a message, cut short if it is long, and safe to print.
std::string quoted_name(std::string_view name);

/// The first few names in quotes, with `conjunction` before the last.
std::string list_names(std::span<const std::string> names, const char* conjunction);

}  // namespace sudoku::detail
