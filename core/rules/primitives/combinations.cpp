// Eight combinations are tried at once, one to a lane. For two cells that add up to 10:
//
//   lanes      {1,9}  {2,8}  {3,7}  {4,6}
//   cell 129   {1,9}  {2}    {}     {}       a lane dies if a cell has no value in it,
//   cell  89   {9}    {8}    {}     {}       or a value has no cell
//   kept       1, 9   2, 8                   only the first cell can take the 1, so it must

#include "core/rules/primitives/combinations.hpp"

#include <cassert>
#include <cstring>

#include "core/model/simd.hpp"

namespace sudoku::detail {
namespace {

constexpr int kValues = OpenCells::kMost;
constexpr int kTotals = kValues * (kValues + 1) / 2 + 1;
constexpr int kLanes = 8;
/// With more combinations than this, trying each seldom removes a value that the bounds keep.
constexpr int kMostCombinations = 24;

using Lanes = std::int16_t __attribute__((vector_size(2 * kLanes)));

/// Every set of the values 1 to 9, in order of size and then of total.
struct Table {
  [[gnu::noinline, gnu::cold]] Table() {
    constexpr ValueSet kSets = 1 << kValues;
    std::array<std::uint16_t, kSets> keys{};
    for (ValueSet set = 1; set < kSets; ++set) {
      keys[set] = keys[set & (set - 1)] + kTotals + least(set);
    }
    for (const int key : keys) ++starts[key];
    for (std::size_t key = 1; key < starts.size(); ++key) starts[key] += starts[key - 1];
    for (ValueSet set = 0; set < kSets; ++set) sets[--starts[keys[set]]] = set;
  }

  /// Where the sets of `count` values start whose total is at least `total`.
  int start_of(int count, int total) const {
    return starts[count * kTotals + std::clamp(total, 0, kTotals)];
  }

  std::array<std::uint16_t, (kValues + 1) * kTotals + 1> starts{};
  std::array<std::uint16_t, (1 << kValues) + kLanes> sets{};
};

Lanes in_each_lane(ValueSet values) { return Lanes{} + static_cast<std::int16_t>(values); }

ValueSet union_of(Lanes lanes) {
  const auto halves = reinterpret_cast<simd::Halves>(lanes);
  std::uint64_t word = halves[0] | halves[1];
  word |= word >> 32;
  return (word | word >> 16) & UINT16_MAX;
}

}  // namespace

std::optional<bool> narrow_by_combinations(const OpenCells& open, Range allowed,
                                           ValueSet& required) {
  static const Table table;
  if (std::popcount(open.possible) < open.count) return false;
  // The table covers only 1 to 9, so the values are shifted down: 8 to 16 are tried as 1 to 9.
  const int shift = std::countr_zero(open.possible);
  if (open.possible >> shift > all_values(kValues)) return std::nullopt;
  assert(open.count >= 2 && open.count <= kValues);
  const int start = table.start_of(open.count, allowed.least - open.count * shift);
  const int end = table.start_of(open.count, allowed.most - open.count * shift + 1);
  if (end - start > kMostCombinations) return std::nullopt;

  std::array<Lanes, kValues> kept;
  Lanes left_out{};
  for (int first = start; first < end; first += kLanes) {
    Lanes sets;
    std::memcpy(&sets, &table.sets[first], sizeof sets);
    Lanes is_alive = Lanes{0, 1, 2, 3, 4, 5, 6, 7} < in_each_lane(end - first);
    std::array<Lanes, kValues> choices;
    Lanes once{};
    Lanes twice{};
    Lanes forced{};
    for (int i = 0; i < open.count; ++i) {
      const Lanes choice = sets & in_each_lane((*open.domains[i] & open.possible) >> shift);
      const Lanes is_forced = (choice & (choice - 1)) == 0;
      is_alive &= ~is_forced | ((choice & ~forced) != 0);
      forced |= choice & is_forced;
      twice |= once & choice;
      once |= choice;
      choices[i] = choice;
    }
    is_alive &= once == sets;
    for (int i = 0; i < open.count; ++i) {
      const Lanes choice = choices[i];
      const Lanes own = choice & ~twice;
      const Lanes free = choice & ~(forced & ((choice & (choice - 1)) != 0));
      choices[i] = own | (free & (own == 0));
      is_alive &= (choices[i] != 0) & ((own & (own - 1)) == 0);
    }
    for (int i = 0; i < open.count; ++i) {
      kept[i] = (first == start ? Lanes{} : kept[i]) | (choices[i] & is_alive);
    }
    left_out |= ~sets & is_alive;
  }
  if (simd::is_zero(reinterpret_cast<simd::Bytes>(left_out))) return false;
  for (int i = 0; i < open.count; ++i) *open.domains[i] = union_of(kept[i]) << shift;
  required |= (~union_of(left_out) & UINT16_MAX) << shift;
  return true;
}

}  // namespace sudoku::detail
