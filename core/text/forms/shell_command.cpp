// The command above a program's output:
//
//   $ ./solve 131 169 258

#include "core/text/forms/forms.hpp"

namespace sudoku::detail {

void strip_shell_command(Line& line) {
  const Text text = trimmed(Text(line.text));
  if (!text.starts_with(U"$ ") || text.size() < 4) return;
  if (!is_lower(text[2]) && !text.substr(2).starts_with(U"./")) return;
  // A command that holds a grid is left, since that may be the puzzle of the output.
  int run = 0;
  int lone_cells = 0;
  for (std::size_t i = 0; i <= line.text.size(); ++i) {
    if (is_digit(line.at(i)) || line.at(i) == '.') {
      ++run;
      continue;
    }
    lone_cells += run == 1 ? 1 : 0;
    if (run >= kClassicSize || lone_cells >= kShortestGrid) return;
    run = 0;
  }
  line.replace(line.text.find('$'), line.text.size(), U'#');
}

}  // namespace sudoku::detail
