#include "core/text/layout.hpp"

namespace sudoku {

void join_wrapped_lists(Runs& rows) {
  const int count = static_cast<int>(rows.size());
  for (int begin = 0, end = 0; begin < count; begin = end) {
    Run& first = rows[begin];
    const auto continues = [&](const Run& row) {
      return first.list != 0 && row.list == first.list && first.is_spaced && row.is_spaced;
    };
    for (end = begin + 1; end < count && continues(rows[end]);) ++end;

    // Lines of nine are rows however many there are: four of them are no 6×6.
    const std::span pieces = std::span(rows).subspan(begin, end - begin);
    const bool are_rows = pieces.size() > 2 && usual_width(pieces) == kClassicSize;
    if (are_rows || look_like_rows(pieces)) continue;
    for (Run& piece : pieces.subspan(1)) {
      if (piece.cells.empty()) continue;
      piece.cells[0].before = first.cells.empty() ? Separator::kNone : first.cells.back().before;
      for (const Symbol& cell : piece.cells) first.cells.push_back(cell);
      first.index = piece.index;
      piece = {};
    }
  }
  remove_cleared(rows);
}

}  // namespace sudoku
