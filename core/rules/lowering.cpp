#include "core/rules/lowering.hpp"

#include <bitset>

namespace sudoku::detail {
namespace {

/// Keeps the set-up of a search, which no deadline covers, to some tens of milliseconds.
constexpr std::int64_t kMostWeight = 2'000'000;
constexpr int kWeightOfConstraint = 40;
constexpr int kWeightOfCell = 10;

/// No cells add up to this. Any larger number in a rule is as impossible, and might overflow.
constexpr int kBeyondReach = kMaxCells * kMaxSize + 1;

}  // namespace

int Lowering::lower_all() {
  for (const Rule& rule : rules_.list()) {
    rule.type->lower(rule, *this);
    if (is_full()) return rule_;
    ++rule_;
  }
  return kNoRule;
}

bool Lowering::is_full() const { return weight_ > kMostWeight; }

Constraint& Lowering::add(Primitive primitive, Cells cells, int number) {
  // The rules will be refused, so they need no more room.
  if (is_full()) constraints_.clear();
  weight_ += kWeightOfConstraint + kWeightOfCell * std::ssize(cells);
  Constraint& constraint = constraints_.emplace_back();
  constraint.primitive = primitive;
  constraint.rule = rule_;
  constraint.number = number;
  constraint.cells.assign(cells.begin(), cells.end());
  return constraint;
}

void Lowering::add_data(std::initializer_list<int> numbers) {
  weight_ += std::ssize(numbers);
  for (const int number : numbers) constraints_.back().data.push_back(number);
}

Cell Lowering::step(Cell cell, Offset offset) const {
  const int row = cell / size() + offset.rows;
  const int column = cell % size() + offset.columns;
  const bool is_inside = std::min(row, column) >= 0 && std::max(row, column) < size();
  return is_inside ? row * size() + column : kNoCell;
}

void Lowering::allow_values(Cells cells, ValueSet values) {
  for (const Cell& cell : cells) add(Primitive::kAllowedValues, {&cell, 1}, values);
}

void Lowering::distinct(Cells cells) { add(Primitive::kDistinct, cells); }

void Lowering::distinct_apart(std::span<const Offset> offsets) {
  for (Cell cell = 0; cell < size() * size(); ++cell) {
    for (const Offset offset : offsets) {
      const std::array cells{cell, step(cell, offset)};
      if (cells[1] != kNoCell) distinct(cells);
    }
  }
}

PairTable Lowering::table(Relation relation, int number) const {
  PairTable table(size());
  for (int a = 1; a <= size(); ++a) {
    for (int b = 1; b <= size(); ++b) {
      if (relation(a, b, std::min(number, kBeyondReach))) table.allow(a, b);
    }
  }
  return table;
}

Constraint& Lowering::pairs(Cells cells, const PairTable& table, int reach) {
  Constraint& constraint = add(Primitive::kAllowedPairs, cells, reach);
  constraint.data = table.data;
  weight_ += std::ssize(table.data) + std::int64_t{reach} * std::ssize(cells);
  return constraint;
}

Constraint& Lowering::pair(Cell a, Cell b, const PairTable& table) {
  return pairs(std::array{a, b}, table);
}

void Lowering::pairs_side_by_side(const PairTable& table,
                                  std::initializer_list<const RuleType*> exempting) {
  // For each cell, the edge to its right and the one below it.
  std::bitset<2 * kMaxCells> is_exempt;
  for (const Rule& rule : rules_.list()) {
    if (rule.cells.size() != 2 || std::ranges::count(exempting, rule.type) == 0) continue;
    const auto [first, second] = std::minmax(rule.cells[0], rule.cells[1]);
    for (const int side : {0, 1}) {
      if (step(first, kSides[side]) == second) is_exempt[2 * first + side] = true;
    }
  }
  for (int edge = 0; edge < 2 * size() * size(); ++edge) {
    const Cell other = step(edge / 2, kSides[edge % 2]);
    if (other != kNoCell && !is_exempt[edge]) pair(edge / 2, other, table);
  }
}

Constraint& Lowering::sum(Cells cells, int total) {
  Constraint& constraint = add(Primitive::kSum, {}, std::min(total, kBeyondReach));
  add_to_sum(cells, 1);
  return constraint;
}

void Lowering::add_to_sum(Cells cells, int weight) {
  weight_ += kWeightOfCell * std::ssize(cells);
  add_part(cells, weight, constraints_.back());
}

void Lowering::equal_sums(std::span<const Cells> groups) {
  // Not just each with the next, which would miss two that differ across an unfinished one.
  for (std::size_t first = 0; first < groups.size(); ++first) {
    for (const Cells second : groups.subspan(first + 1)) {
      sum(groups[first], 0);
      add_to_sum(second, -1);
    }
  }
}

void Lowering::require_values(Cells cells, const Numbers& values) {
  add(Primitive::kRequiredValues, cells).data = values;
  weight_ += kMaxSize * std::ssize(values);
}

Constraint& Lowering::cases(Cells cells) { return add(Primitive::kCases, cells); }

void Lowering::add_case(ValueSet values, Stretch stretch) {
  add_data({stretch.start, stretch.end, std::min(stretch.total, kBeyondReach)});
  for (std::size_t i = constraints_.back().cells.size(); i > 0; --i) {
    add_data({static_cast<int>(values)});
  }
}

void Lowering::set_in_case(int place, ValueSet values) {
  Constraint& last = constraints_.back();
  last.data[last.data.size() - last.cells.size() + place] = static_cast<int>(values);
}

Constraint& Lowering::automaton(Cells cells, std::uint32_t final_states, int count) {
  Constraint& constraint = add(Primitive::kAutomaton, cells, count);
  add_data({static_cast<int>(final_states)});
  return constraint;
}

void Lowering::add_move(Move move) {
  weight_ += std::ssize(constraints_.back().cells);
  add_data({move.from, static_cast<int>(move.values), move.to, move.counts ? 1 : 0});
}

}  // namespace sudoku::detail
