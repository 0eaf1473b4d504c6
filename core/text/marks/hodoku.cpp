// After the technique come the grid, in which a plus marks a digit that the player has placed, and
// the candidates that were removed, each as its value, row and column:
//
//   :0000:x:...542...+6.867325…:111 112 317::

#include "core/rules/rules.hpp"
#include "core/text/marks/marks.hpp"

namespace sudoku::detail {
namespace {

/// Removes and returns all before the first `mark`, and the mark.
Text take_until(char32_t mark, Text& text) {
  const Text taken = text.substr(0, text.find(mark));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

/// Returns how many cells there are, or 0 for a wrong character.
int read_cells(Text cells, Grid& grid, Grid& givens) {
  int count = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i] == '+' && i + 1 < cells.size() && is_digit(cells[i + 1])) continue;
    if (!is_digit(cells[i]) && cells[i] != '.') return 0;
    if (is_digit(cells[i]) && count < kClassicCells) {
      grid[count] = static_cast<Value>(cells[i] - '0');
      if (i == 0 || cells[i - 1] != '+') givens[count] = grid[count];
    }
    ++count;
  }
  return count;
}

void remove_candidates(Text removed, const Line& line, Record& record) {
  const auto candidates = find_free_values(record.grid, Rules::usual(kClassicSize).houses());
  for (Cell cell = 0; cell < kClassicCells; ++cell)
    record.marks.push_back(record.grid[cell] == kEmpty ? candidates[cell] : 0);
  while (!removed.empty()) {
    const Text word = take_until(' ', removed);
    if (word.size() == 3 && word.find_first_not_of(U"123456789") == word.npos) {
      ValueSet& marks = record.marks[(word[1] - '1') * kClassicSize + word[2] - '1'];
      const ValueSet value = only(word[0] - '0');
      marks = marks == value ? kNoMarkLeft : marks & ~value;
    } else if (!word.empty()) {
      record.refuse(ErrorCode::kPencilMarks, line.place_of(word.data() - line.text.data()),
                    "A removed candidate is three digits: its value, row and column.");
    }
  }
}

}  // namespace

std::optional<Record> read_hodoku_line(const Line& line) {
  Text rest = trimmed(Text(line.text));
  if (rest.size() <= kClassicCells) return std::nullopt;
  // The grid may also stand alone, with its pluses.
  const bool is_bare = rest.find('+') != rest.npos && rest.find(':') == rest.npos;
  if (!is_bare && (rest[0] != ':' || !is_digit(rest[1]) || std::ranges::count(rest, ':') < 4))
    return std::nullopt;
  for (int field = 0; field < 3 && !is_bare; ++field) take_until(':', rest);
  Record record{.grid = {kClassicSize},
                .start = line.place_of(rest.data() - line.text.data()),
                .last_line = line.number};
  Grid givens{.size = kClassicSize};
  if (read_cells(take_until(':', rest), record.grid, givens) != kClassicCells) return std::nullopt;
  if (const Text removed = take_until(':', rest); !removed.empty())
    remove_candidates(removed, line, record);
  // With no plus, the givens cannot be told from the rest.
  if (givens != record.grid) record.puzzle = givens;
  return record;
}

}  // namespace sudoku::detail
