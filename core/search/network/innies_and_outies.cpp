// A house adds up to 45, and so some houses together to a known total. Taking away the cages that
// lie mostly within them leaves a short sum: the cells inside that no such cage covers (innies),
// less the cells of those cages that stick out (outies).

#include "core/search/network/hints.hpp"

namespace sudoku::detail {
namespace {

/// A longer sum costs more to keep than it finds, unless its cells share a house.
constexpr std::size_t kMostCells = 6;
constexpr std::size_t kMostOnShorterSide = 2;
constexpr std::size_t kMostCages = 400;

/// Which cages are taken away.
enum class Reach : std::uint8_t { kWhollyInside, kMostlyInside, kPartlyInside };

/// Some whole houses.
struct Area {
  void add(const House& house) {
    for (const Cell cell : house.cells()) cells.toggle(cell);
    total += house.length * (house.length + 1) / 2;
    cell_count += house.length;
    ++house_count;
  }

  CellSet cells;
  int total = 0;
  int cell_count = 0;
  int house_count = 0;
};

class Finder {
 public:
  explicit Finder(std::vector<Constraint>& constraints) : constraints_(constraints) {
    for (int index = 0; index < std::ssize(constraints) && cages_.size() < kMostCages; ++index) {
      if (is_plain_sum(constraints[index])) cages_.push_back(index);
    }
  }

  void study(const Area& area) {
    overlaps_.clear();
    for (const int index : cages_) {
      const Cells cells = constraints_[index].cells;
      int inside = 0;
      for (const Cell cell : cells) inside += area.cells.contains(cell) ? 1 : 0;
      if (inside > 0) overlaps_.push_back({index, inside, static_cast<int>(cells.size()) - inside});
    }
    take_cages_from(area, Reach::kWhollyInside);
    take_cages_from(area, Reach::kMostlyInside);
    if (area.house_count == 1) take_cages_from(area, Reach::kPartlyInside);
  }

 private:
  /// How many cells of a cage lie inside an area, and outside.
  struct Overlap {
    int cage;
    int inside;
    int outside;

    bool is_within(Reach reach) const {
      return outside == 0 || reach == Reach::kPartlyInside ||
             (reach == Reach::kMostlyInside && outside < inside);
    }
  };

  void take_cages_from(const Area& area, Reach reach) {
    // Most sums would be too long, which can be told without a look at their cells.
    int length = area.cell_count;
    for (const Overlap& overlap : overlaps_) {
      length += overlap.is_within(reach) ? overlap.outside - overlap.inside : 0;
    }
    const bool is_within_house = area.house_count == 1 && reach == Reach::kWhollyInside;
    if (length > static_cast<int>(kMostCells) && !is_within_house) return;

    CellSet covered;
    int total = area.total;
    for (const Overlap& overlap : overlaps_) {
      const Constraint& cage = constraints_[overlap.cage];
      if (!overlap.is_within(reach) || covered.contains_any(cage.cells)) continue;
      for (const Cell cell : cage.cells) covered.toggle(cell);
      total -= cage.number;
    }
    if (total == area.total) return;
    const CellSet difference = covered ^ area.cells;
    if (is_within_house || difference.count() <= kMostCells) keep(difference, area, total);
  }

  /// Adds a sum over the cells of `difference`, in which the innies less the outies make `total`.
  void keep(const CellSet& difference, const Area& area, int total) {
    if (difference.count() == 0) {
      // The cages cover the area exactly but have another total, so there is no solution. A
      // constraint that allows no value in the first cell says so.
      if (total != 0) add_hint(Primitive::kAllowedValues).cells.push_back(0);
      return;
    }
    if (std::ranges::find(kept_, difference) != kept_.end()) return;
    kept_.push_back(difference);
    for (Numbers& side : sides_) side.clear();
    difference.for_each(
        [&](Cell cell) { sides_[area.cells.contains(cell) ? 0 : 1].push_back(cell); });
    if (sides_[0].size() < sides_[1].size()) {
      sides_[0].swap(sides_[1]);
      total = -total;
    }
    if (sides_[1].size() > kMostOnShorterSide) return;
    Constraint& sum = add_hint(Primitive::kSum);
    sum.number = total;
    add_part(sides_[0], 1, sum);
    add_part(sides_[1], -1, sum);
  }

  Constraint& add_hint(Primitive primitive) {
    Constraint& hint = constraints_.emplace_back();
    hint.primitive = primitive;
    hint.use = Constraint::Use::kSearchOnly;
    return hint;
  }

  std::vector<Constraint>& constraints_;
  /// The indexes in `constraints_` of the plain sums, which are treated as cages.
  Numbers cages_;
  std::vector<Overlap> overlaps_;
  std::vector<CellSet> kept_;
  std::array<Numbers, 2> sides_;
};

}  // namespace

bool is_plain_sum(const Constraint& constraint) {
  if (constraint.primitive != Primitive::kSum) return false;
  for (auto part = constraint.data.begin(); part != constraint.data.end(); part += 2) {
    if (part[1] != 1) return false;
  }
  return true;
}

void add_innies_and_outies(const Rules& rules, const Network& network,
                           std::vector<Constraint>& constraints) {
  const int size = rules.size();
  Finder finder(constraints);
  for (const House& house : network.houses()) {
    Area area;
    area.add(house);
    if (house.length == size) finder.study(area);
  }
  for (const HouseType type : {HouseType::kRow, HouseType::kColumn, HouseType::kBox}) {
    Area first;
    Area last;
    for (int count = 1; count <= size; ++count) {
      first.add(rules.houses(type)[count - 1]);
      last.add(rules.houses(type)[size - count]);
      if (count > 1) finder.study(first);
      if (count > 1 && count < size) finder.study(last);
    }
  }
}

}  // namespace sudoku::detail
