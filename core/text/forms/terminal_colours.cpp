// The escape sequences that colour a terminal's text, such as ESC [1;32m.

#include "core/text/forms/forms.hpp"

namespace sudoku::detail {

void strip_terminal_colours(Line& line) {
  constexpr char32_t kEscape = 0x1B;
  const Text text = line.text;
  for (std::size_t i = text.find(kEscape); i != Text::npos; i = text.find(kEscape, i + 1)) {
    if (!is_one_of(line.at(i + 1), "[(")) continue;
    std::size_t last = i + 2;
    while (is_digit(line.at(last)) || is_one_of(line.at(last), ";:?")) ++last;
    // Only sequences that leave the layout alone are stripped: colours, erasing, the character set,
    // the cursor's look, and a bare "home". Other moves of the cursor would change where cells
    // stand.
    if (is_one_of(line.at(last), "mKJBhl") || (line.at(last) == 'H' && last == i + 2)) {
      line.hide(i, last + 1);
    }
  }
}

}  // namespace sudoku::detail
