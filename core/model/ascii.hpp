#pragma once

#include <optional>
#include <string_view>

namespace sudoku::detail {

constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char32_t c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char32_t c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char32_t c) { return is_lower(c) || is_upper(c); }
constexpr char32_t to_upper(char32_t c) { return is_lower(c) ? c - 'a' + 'A' : c; }
constexpr char32_t to_lower(char32_t c) { return is_upper(c) ? c - 'A' + 'a' : c; }
constexpr bool is_space(char32_t c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }

/// A whole number of up to nine digits, perhaps with a minus sign.
constexpr std::optional<int> read_integer(std::string_view text) {
  constexpr std::size_t kMostDigits = 9;
  const bool is_negative = text.starts_with('-');
  if (is_negative) text.remove_prefix(1);
  if (text.empty() || text.size() > kMostDigits) return std::nullopt;
  int number = 0;
  for (const char digit : text) {
    if (!is_digit(digit)) return std::nullopt;
    number = 10 * number + (digit - '0');
  }
  return is_negative ? -number : number;
}

}  // namespace sudoku::detail
