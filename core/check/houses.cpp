#include "core/check/houses.hpp"

#include <cassert>

#include "core/check/classic_check.hpp"
#include "core/model/cell_names.hpp"

namespace sudoku::detail {
namespace {

struct HouseValues {
  ValueSet seen = 0;
  ValueSet repeated = 0;
};

HouseValues values_in(const House& house, const Grid& grid) {
  HouseValues values;
  for (const Cell cell : house.cells()) {
    values.repeated |= values.seen & only(grid[cell]);
    values.seen |= only(grid[cell]);
  }
  return values;
}

bool is_solved_classic(const Grid& grid, const Rules& rules) {
  assert(grid.size == rules.size());
  return rules.is_classic() && is_classic_solved(grid.values.data());
}

void add_house(WordingWriter& out, const House& house) {
  if (house.type == HouseType::kDiagonal)
    return out.add(house.index == 0 ? "The main diagonal" : "The anti-diagonal");
  constexpr std::array kTitles{"Row", "Column", "Box", "", "Region", "Extra house"};
  out.add("{} {houseNumber}", {kTitles[static_cast<int>(house.type)], house.index + 1});
}

void add_count(WordingWriter& out, int count) {
  constexpr std::array kWords{"two", "three", "four", "five", "six", "seven", "eight", "nine"};
  if (count - 2 < std::ssize(kWords)) return out.add(kWords[count - 2]);
  out.add("{actual}", {count});
}

/// "Row 4 has two 7s, at r4c2 and r4c9, and no 3."
Violation describe_repeat(const House& house, Value value, ValueSet seen, const Grid& grid,
                          const Phrasing& phrasing) {
  Violation violation;
  violation.kind = Violation::Kind::kDuplicate;
  violation.value = value;
  violation.house = {house.type, house.index, {house.cells().begin(), house.cells().end()}};
  const Numbers& missing = violation.missing.emplace(
      list_of(house.length < grid.size ? 0 : all_values(grid.size) & ~seen));
  bool is_full = true;
  for (const Cell cell : house.cells()) {
    if (grid[cell] == value) violation.cells.push_back(cell);
    is_full = is_full && grid[cell] != kEmpty;
  }

  WordingWriter out(phrasing.has_template);
  add_house(out, house);
  out.add(" has ");
  add_count(out, static_cast<int>(violation.cells.size()));
  out.add(" {symbol}s, at ", {phrasing.alphabet.name_of(value)});
  add_cells(out, "cell", violation.cells, grid.size);
  // What an unfinished house lacks is no clue to the mistake.
  const int count = is_full ? static_cast<int>(missing.size()) : 0;
  for (int i = 0; i < count; ++i) {
    out.add(i == 0 ? ", and no " : list_separator(i, count, " or "));
    out.add_item("missing", i, phrasing.alphabet.name_of(missing[i]));
  }
  out.add(".");
  static_cast<Wording&>(violation) = out.finish();
  return violation;
}

/// "r1c2 is 1, but the puzzle gives 2 there." `source` is the part that says "the puzzle gives".
Violation describe_wrong_cell(Violation::Kind kind, Cell cell, const char* source, Value expected,
                              const Grid& grid, const Phrasing& phrasing) {
  Violation violation;
  violation.kind = kind;
  violation.cells = {cell};
  violation.value = grid[cell];
  WordingWriter out(phrasing.has_template);
  out.add("r{gridRow}c{gridColumn} is ", {cell / grid.size + 1, cell % grid.size + 1});
  if (grid[cell] == kEmpty) {
    out.add("empty");
  } else {
    out.add("{symbol}", {phrasing.alphabet.name_of(grid[cell])});
  }
  out.add(", but {} {expectedSymbol} there.", {source, phrasing.alphabet.name_of(expected)});
  static_cast<Wording&>(violation) = out.finish();
  return violation;
}

}  // namespace

bool has_repeat(const Grid& grid, const Rules& rules) {
  const auto repeats = [&](const House& house) { return values_in(house, grid).repeated != 0; };
  return !is_solved_classic(grid, rules) && std::ranges::any_of(rules.houses(), repeats);
}

void add_repeats(const Grid& grid, const Rules& rules, const Phrasing& phrasing,
                 std::vector<Violation>& violations) {
  if (is_solved_classic(grid, rules)) return;
  for (const House& house : rules.houses()) {
    const auto [seen, repeated] = values_in(house, grid);
    for (ValueSet rest = repeated; rest != 0; rest &= rest - 1)
      violations.push_back(describe_repeat(house, least(rest), seen, grid, phrasing));
  }
}

bool keeps_givens(const Grid& grid, const Grid& puzzle) {
  assert(grid.size == puzzle.size);
  if (grid.size == kClassicSize)
    return keeps_classic_givens(grid.values.data(), puzzle.values.data());
  return std::ranges::equal(grid.cells(), puzzle.cells(), [](Value value, Value given) {
    return given == kEmpty || given == value;
  });
}

void add_changed_givens(const Grid& grid, const Grid& puzzle, const Phrasing& phrasing,
                        std::vector<Violation>& violations) {
  if (keeps_givens(grid, puzzle)) return;
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    const Value given = puzzle[cell];
    if (given == kEmpty || given == grid[cell]) continue;
    violations.push_back(describe_wrong_cell(Violation::Kind::kChangedGiven, cell,
                                             "the puzzle gives", given, grid, phrasing));
    violations.back().given = given;
  }
}

void add_disagreements(const Grid& grid, const Grid& solution, const Phrasing& phrasing,
                       std::vector<Violation>& violations) {
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    const Value expected = solution[cell];
    if (grid[cell] == kEmpty || grid[cell] == expected) continue;
    violations.push_back(describe_wrong_cell(Violation::Kind::kStoredSolution, cell,
                                             "the puzzle's stored solution has", expected, grid,
                                             phrasing));
    violations.back().expected = expected;
  }
}

}  // namespace sudoku::detail
