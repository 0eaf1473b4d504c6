#include "core/text/run.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace sudoku {

int Symbol::usual_value() const {
  if (kind == Kind::kNumber || kind == Kind::kValue) return code;
  if (kind != Kind::kCharacter) return 0;
  if (is_digit(code)) return code - '0';
  const int upper = static_cast<int>(to_upper(code));
  return is_letter(code) && upper != 'X' ? upper - 'A' + 10 : 0;
}

int Run::count(Symbol::Kind kind) const {
  return static_cast<int>(std::ranges::count(cells, kind, &Symbol::kind));
}

int Run::letter_count() const {
  int letters = 0;
  for (const Symbol& cell : cells) {
    if (cell.kind == Symbol::Kind::kCharacter && cell.usual_value() > kClassicSize) ++letters;
  }
  return letters;
}

int Run::highest_value() const {
  int highest = 0;
  for (const Symbol& cell : cells) highest = std::max(highest, cell.usual_value());
  return highest;
}

int usual_width(Rows rows) {
  std::array<int, kLongestRow + 2> cells_at{};
  for (const Run& row : rows) cells_at[std::min(row.width(), kLongestRow + 1)] += row.width();
  return static_cast<int>(std::ranges::max_element(cells_at) - cells_at.begin());
}

bool look_like_rows(Rows pieces) {
  const int width = usual_width(pieces);
  return width >= kMinSize && width <= kMaxSize && std::abs(std::ssize(pieces) - width) <= 1;
}

bool has_inner_rule(Rows rows) {
  return std::ranges::any_of(rows.subspan(1),
                             [](const Run& row) { return row.rule != Stroke::kNone; });
}

Separator strongest_separator(Symbols cells) {
  Separator strongest = Separator::kNone;
  for (std::size_t i = 1; i < cells.size(); ++i) strongest = std::max(strongest, cells[i].before);
  return strongest;
}

Runs split(const Run& run) {
  const Separator strongest = strongest_separator(run.cells);
  Runs pieces;
  for (const Symbol& cell : run.cells) {
    if (pieces.empty() || (cell.before == strongest && strongest != Separator::kNone)) {
      pieces.push_back({.start = cell.place, .is_spaced = run.is_spaced});
    }
    pieces.back().cells.push_back(cell);
  }
  return pieces;
}

void clear(Run& run) {
  run.cells.clear();
  run.bars.clear();
}

void remove_cleared(Runs& runs) {
  const auto is_cleared = [](const Run& run) { return run.cells.empty() && run.bars.empty(); };
  // What parted a removed run from the one before now parts the next.
  int gap = 0;
  Stroke rule = Stroke::kNone;
  for (Run& run : runs) {
    run.gap = std::max(run.gap, gap);
    run.rule = std::max(run.rule, rule);
    gap = is_cleared(run) ? run.gap : 0;
    rule = is_cleared(run) ? run.rule : Stroke::kNone;
  }
  std::erase_if(runs, is_cleared);
}

}  // namespace sudoku
