#include "core/search/network/network.hpp"

#include "core/search/network/hints.hpp"

namespace sudoku::detail {
namespace {

/// Removing a placed value from its peers is enough for a right answer. Other deductions in a
/// house, such as hidden singles, only speed the search up, and beyond this many houses they would
/// slow it down.
constexpr std::size_t kMostStudiedHouses = 128;

}  // namespace

Network::Network(const Rules& rules, Deadline& deadline, const Numbers& dropped)
    : size_(rules.size()), peers_(cell_count()) {
  Pace pace(deadline);
  for (const House& house : rules.houses()) {
    add_house(house, true);
    pace.add(house.length);
    if (pace.must_stop()) return;
  }
  std::vector<std::uint8_t> is_dropped(rules.list().size());
  for (const int rule : dropped) is_dropped[rule] = 1;
  const std::span<const Constraint> all = rules.constraints();
  for (const Constraint& constraint : all) {
    if (constraint.use == Constraint::Use::kCheckOnly) continue;
    if (constraint.rule != kNoRule && is_dropped[constraint.rule] != 0) continue;
    add_constraint(constraint, &constraint == &all.back() ? nullptr : &constraint + 1);
  }

  if (has_sums_) add_innies_and_outies(rules, *this, constraints_);
  if (!rules.box()) add_leftovers(rules, constraints_);
  for (Constraint& constraint : constraints_) {
    find_distinct_parts(constraint, *this);
    pace.add(static_cast<int>(constraint.cells.size()));
    if (pace.must_stop()) return;
  }
}

Network::~Network() = default;

bool Network::add_costly_hints(Deadline& deadline) {
  const std::size_t count = constraints_.size();
  Pace pace(deadline);
  add_joint_sums(*this, pace, constraints_);
  return constraints_.size() > count;
}

void Network::add_house(const House& house, bool is_studied) {
  CellSet cells;
  for (const Cell cell : house.cells()) cells.toggle(cell);
  for (const Cell cell : house.cells()) {
    peers_[cell].add(cells);
    peers_[cell].toggle(cell);
  }
  if (is_studied && house.length > 2 && houses_.size() < kMostStudiedHouses) {
    houses_.push_back(house);
  }
}

void Network::add_constraint(const Constraint& constraint, const Constraint* next) {
  if (constraint.primitive != Primitive::kDistinct || std::ssize(constraint.cells) > size_) {
    constraints_.push_back(constraint);
    treats_values_alike_ = false;
    has_sums_ = has_sums_ || constraint.primitive == Primitive::kSum;
    return;
  }
  House house;
  for (const Cell cell : constraint.cells) house.add(cell);
  // A cage's sum already reasons about its distinct cells, so the cage is listed as a house only if
  // it holds every value.
  const bool has_sum = next != nullptr && next->rule == constraint.rule && next->is_distinct;
  add_house(house, !has_sum || house.length == size_);
}

}  // namespace sudoku::detail
