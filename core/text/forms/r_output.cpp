// How R prints a matrix, and a vector that it wraps:
//
//        [,1] [,2] [,3] …         [1] 5 3 4 6 7 8 9 1 2 6 7 …
//   [1,]    5    3    4 …        [39] 6 8 5 3 7 9 1 7 1 3 9 …

#include <algorithm>

#include "core/text/forms/forms.hpp"

namespace sudoku::detail {

void strip_r_indexes(Line& line) {
  const Text text = line.text;
  const std::size_t first = text.find_first_not_of(U' ');
  for (std::size_t open = text.find('['); open != Text::npos; open = text.find('[', open + 1)) {
    const bool is_column = line.at(open + 1) == ',';
    const std::size_t start = open + (is_column ? 2 : 1);
    std::size_t end = start;
    while (is_digit(line.at(end)) && end < start + 3) ++end;
    if (end == start || (!is_column && open != first)) continue;
    const int index = symbol_of(text.substr(start, end - start)).usual_value();
    if (is_column && line.at(end) == ']') {
      line.replace(open, start, 'C');
      line.hide(end, end + 1);
    } else if (has_at(text, end, ",] ")) {
      line.replace(open, start, 'R');
      line.hide(end, end + 2);
    } else if (has_at(text, end, "] ") && index > kLongestRow) {
      line.hide(open, end + 1);
    } else if (has_at(text, start, "1] ") && std::ranges::count(text, ' ') > kLongestRow + 1) {
      // Of a wrapped vector's "[1]", the bracket is kept, so that the next lines continue one list.
      line.hide(start, end + 1);
    }
  }
}

}  // namespace sudoku::detail
