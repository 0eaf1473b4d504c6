#include "core/search/network/hints.hpp"

namespace sudoku::detail {
namespace {

/// The most leftover cells on either side. More would hold nearly every value, and so say little.
constexpr std::size_t kMostLeftovers = 6;

/// Compares `lines` with as many regions, those that they overlap most. The cells that are only in
/// the lines must hold the same values as the cells that are only in the regions.
void compare(std::span<const House> lines, const Rules& rules,
             std::vector<Constraint>& constraints) {
  CellSet area;
  std::array<int, kMaxSize> covered{};
  for (const House& line : lines) {
    for (const Cell cell : line.cells()) {
      area.toggle(cell);
      ++covered[rules.house_of(cell, HouseType::kBox).index];
    }
  }
  CellSet difference = area;
  for (std::size_t taken = 0; taken < lines.size(); ++taken) {
    int* const most = std::max_element(covered.data(), covered.data() + rules.size());
    const House& region = rules.houses(HouseType::kBox)[most - covered.data()];
    for (const Cell cell : region.cells()) difference.toggle(cell);
    *most = -1;
  }
  const std::size_t count = difference.count();
  if (count == 0 || count > 2 * kMostLeftovers) return;

  Constraint& leftovers = constraints.emplace_back();
  leftovers.primitive = Primitive::kSameValues;
  leftovers.use = Constraint::Use::kSearchOnly;
  leftovers.cells.resize(count);
  std::array<std::size_t, 2> next{0, count / 2};
  difference.for_each(
      [&](Cell cell) { leftovers.cells[next[area.contains(cell) ? 0 : 1]++] = cell; });
}

}  // namespace

void add_leftovers(const Rules& rules, std::vector<Constraint>& constraints) {
  for (const HouseType type : {HouseType::kRow, HouseType::kColumn}) {
    const std::span<const House> lines = rules.houses(type);
    for (int count = 1; count < rules.size(); ++count) {
      compare(lines.first(count), rules, constraints);
      if (count > 1 && count + 1 < rules.size())
        compare(lines.subspan(count - 1, 1), rules, constraints);
    }
  }
}

}  // namespace sudoku::detail
