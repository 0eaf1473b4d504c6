// Text that stands for a grid, but from which none can be read:
//
//   1.54E+80          3x3::k:3841:3841:…

#include "core/text/forms/forms.hpp"

namespace sudoku::detail {
namespace {

/// Finds a number as large as a 9×9 in digits, of which a spreadsheet has kept only the first few.
std::size_t find_rounded_grid(const Line& line) {
  constexpr std::size_t kMostKeptDigits = 20;
  const Text text = line.text;
  for (std::size_t plus = 0; (plus = text.find('+', plus + 1)) != Text::npos;) {
    const bool is_exponent = to_upper(line.at(plus - 1)) == 'E' &&
                             is_one_of(line.at(plus + 1), "678") && is_digit(line.at(plus + 2)) &&
                             !is_digit(line.at(plus + 3));
    std::size_t begin = plus - 1;
    while (is_exponent && is_digit(line.at(begin - 1))) --begin;
    if (begin == plus - 1 || plus - begin > kMostKeptDigits || is_letter(line.at(begin - 1)))
      continue;
    return is_one_of(line.at(begin - 1), ".,") && is_digit(line.at(begin - 2)) ? begin - 2 : begin;
  }
  return Text::npos;
}

}  // namespace

std::optional<LostGrid> find_lost_grid(const Line& line) {
  if (const std::size_t index = find_rounded_grid(line); index != Text::npos) {
    return LostGrid{index,
                    "A spreadsheet has rounded this grid as a number, and its digits are lost. "
                    "Import the column again as text."};
  }
  const std::size_t index = line.text.find(U"3x3:");
  if (index == Text::npos || line.text.find(U":k:", index) > index + 5) return std::nullopt;
  return LostGrid{index,
                  "This is a killer in the notation of JSudoku, which is not read. "
                  "Paste the puzzle's f-puzzles link, or give its cages as rules."};
}

}  // namespace sudoku::detail
