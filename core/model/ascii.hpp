#pragma once

namespace sudoku::detail {

constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char32_t c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char32_t c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char32_t c) { return is_lower(c) || is_upper(c); }
constexpr char32_t to_upper(char32_t c) { return is_lower(c) ? c - 'a' + 'A' : c; }
constexpr char32_t to_lower(char32_t c) { return is_upper(c) ? c - 'A' + 'a' : c; }
constexpr bool is_space(char32_t c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }

}  // namespace sudoku::detail
