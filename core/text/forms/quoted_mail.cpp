// Quoted mail, Markdown's block quotes and a prompt:
//
//   > > | 5 3 . | . 7 . | . . . |

#include "core/text/forms/forms.hpp"

namespace sudoku::detail {

void strip_mail_quotes(Line& line) {
  std::size_t end = 0;
  for (std::size_t i = 0; i < line.text.size() && is_one_of(line.text[i], "> "); ++i) {
    if (line.text[i] == '>') end = i + 1;
  }
  line.hide(0, end);
}

}  // namespace sudoku::detail
