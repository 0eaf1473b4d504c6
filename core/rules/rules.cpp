#include "core/rules/rules.hpp"

#include <cassert>

#include "core/model/message.hpp"
#include "core/rules/lowering.hpp"
#include "core/rules/placing.hpp"

namespace sudoku::detail {

Rules::Rules(int size, BoxShape box, const Variant& variant)
    : Rules(houses_only(size, box, variant)) {
  if (!variant.rules.empty()) add_rules(variant.rules);
}

Rules Rules::houses_only(int size, BoxShape box, const Variant& variant) {
  assert(variant.regions.empty() ? box.size() == size : std::ssize(variant.regions) == size * size);
  Rules rules;
  rules.size_ = size;
  rules.box_ = variant.regions.empty() ? box : BoxShape{};
  rules.is_classic_ = size == kClassicSize && variant.is_plain();
  rules.regions_ = variant.regions;
  rules.add_houses(variant);
  return rules;
}

const Rules& Rules::usual(int size) {
  static const std::array by_size = [] {
    std::array<std::optional<Rules>, kMaxSize + 1> all;
    for (int each = kMinSize; each <= kMaxSize; ++each) {
      if (const BoxShape box = default_box_shape(each)) all[each] = houses_only(each, box, {});
    }
    return all;
  }();
  assert(by_size[size]);
  return *by_size[size];
}

void Rules::keep_within(std::span<const ValueSet> marks) {
  for (Cell cell = 0; cell < std::ssize(marks); ++cell) {
    if (marks[cell] == 0) continue;
    is_classic_ = false;
    Constraint& constraint = constraints_.emplace_back();
    constraint.primitive = Primitive::kAllowedValues;
    constraint.use = Constraint::Use::kSearchOnly;
    constraint.number = static_cast<int>(marks[cell]);
    constraint.cells.push_back(cell);
  }
}

std::span<const House> Rules::houses(HouseType type) const {
  assert(type <= HouseType::kBox);
  return houses().subspan(static_cast<int>(type) * size_, size_);
}

const House& Rules::house_of(Cell cell, HouseType type) const {
  const int row = cell / size_;
  const int column = cell % size_;
  const int area = box_ ? box_.index_of(row, column) : regions_[cell];
  return houses(type)[std::array{row, column, area}[static_cast<int>(type)]];
}

void Rules::add_houses(const Variant& variant) {
  const int size = size_;
  houses_.resize(3 * size + (variant.diagonals ? 2 : 0) + variant.extra_houses.size());
  int next = 0;
  const auto open_houses = [&](HouseType type, int count) {
    const std::span<House> opened = std::span(houses_).subspan(next, count);
    for (int index = 0; index < count; ++index) {
      opened[index].type = type;
      opened[index].index = index;
    }
    next += count;
    return opened;
  };
  const auto rows = open_houses(HouseType::kRow, size);
  const auto columns = open_houses(HouseType::kColumn, size);
  const auto areas = open_houses(box_ ? HouseType::kBox : HouseType::kRegion, size);
  const auto diagonals = open_houses(HouseType::kDiagonal, variant.diagonals ? 2 : 0);
  const auto extras = open_houses(HouseType::kExtra, static_cast<int>(variant.extra_houses.size()));

  for (Cell cell = 0; cell < size * size; ++cell) {
    const int row = cell / size;
    const int column = cell % size;
    rows[row].add(cell);
    columns[column].add(cell);
    areas[box_ ? box_.index_of(row, column) : regions_[cell]].add(cell);
    if (variant.diagonals && row == column) diagonals[0].add(cell);
    if (variant.diagonals && row + column == size - 1) diagonals[1].add(cell);
  }
  for (House& extra : extras) {
    for (const Cell cell : variant.extra_houses[extra.index].cells()) extra.add(cell);
  }
}

void Rules::add_rules(std::span<const Rule> rules) {
  list_.assign(rules.begin(), rules.end());
  for (Rule& rule : list_) {
    misfit_ = place_rule(rule, size_, box_);
    if (!misfit_) continue;
    const int index = static_cast<int>(&rule - list_.data());
    misfit_ =
        wording("rules[{rule}] ({ruleType}) ", {index, rule.type->name}) + *misfit_ + wording(".");
    return;
  }
  const int last = Lowering(*this, constraints_).lower_all();
  if (last == kNoRule) return;
  is_too_large_ = true;
  misfit_ =
      wording("The rules are too many or too long to check, from rules[{rule}] ({ruleType}) on.",
              {last, list_[last].type->name});
}

}  // namespace sudoku::detail
