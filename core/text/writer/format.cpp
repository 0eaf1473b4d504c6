#include "core/text/writer/format.hpp"

#include <algorithm>

namespace sudoku::detail {
namespace {

class Formatter {
 public:
  Formatter(const Grid& grid, BoxShape box, const Alphabet& alphabet)
      : grid_(grid), box_(box), alphabet_(alphabet) {}

  std::string compact_line() {
    for (const Value value : grid_.cells()) add_cell(value);
    return out_;
  }

  /// With `bars`, the boxes are shown.
  std::string rows(const char* between_rows, bool bars) {
    for (int row = 0; row < grid_.size; ++row) {
      if (row > 0) out_ += between_rows;
      add_row(row, bars);
    }
    return out_;
  }

  std::string frame() {
    for (int row = 0; row < grid_.size; ++row) {
      if (row % box_.rows == 0) {
        add_rule();
        out_ += "\n";
      }
      out_ += "| ";
      add_row(row, true);
      out_ += " |\n";
    }
    add_rule();
    return out_;
  }

 private:
  int cell_width() const { return grid_.size > kClassicSize && !alphabet_ ? 2 : 1; }

  void add_cell(Value value) {
    if (cell_width() == 2 && value <= kClassicSize) out_ += " ";
    append(out_, "{}", {value == kEmpty ? "." : alphabet_.name_of(value)});
  }

  void add_row(int row, bool bars) {
    for (int column = 0; column < grid_.size; ++column) {
      if (column > 0) out_ += bars && column % box_.columns == 0 ? " | " : " ";
      add_cell(grid_[row * grid_.size + column]);
    }
  }

  void add_rule() {
    for (int column = 0; column < grid_.size; column += box_.columns) {
      out_ += "+";
      for (int i = 0; i <= box_.columns * (cell_width() + 1); ++i) out_ += "-";
    }
    out_ += "+";
  }

  const Grid& grid_;
  BoxShape box_;
  Alphabet alphabet_;
  std::string out_;
};

/// Without a digit among them, the letters of 1-9A-G would read as A-P.
bool shows_its_alphabet(const Grid& grid) {
  const auto is_digit = [](Value value) { return value != kEmpty && value <= kClassicSize; };
  return std::ranges::any_of(grid.cells(), is_digit);
}

}  // namespace

std::string format(const Grid& grid, BoxShape box, Style style, const Alphabet& alphabet) {
  const BoxShape usual_box = default_box_shape(grid.size);
  const bool needs_bars = box && box != usual_box;
  if (!box) box = usual_box ? usual_box : BoxShape{grid.size, grid.size};

  if (style == Style::kLine && !needs_bars) {
    if (alphabet || grid.size <= kClassicSize) return Formatter(grid, box, alphabet).compact_line();
    if (shows_its_alphabet(grid)) {
      return Formatter(grid, box, Alphabet::starting_at('1', grid.size)).compact_line();
    }
  }
  Formatter formatter(grid, box, alphabet);
  if (style == Style::kFrame) return formatter.frame();
  return formatter.rows(style == Style::kLine ? "; " : "\n", needs_bars);
}

}  // namespace sudoku::detail
