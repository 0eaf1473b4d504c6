#include "core/rules/definition.hpp"

#include <algorithm>

#include "core/model/cell_names.hpp"
#include "core/model/message.hpp"
#include "core/model/quoting.hpp"
#include "core/rules/placing.hpp"
#include "core/rules/rule_types.hpp"

namespace sudoku::detail {
namespace {

using Pairs = std::vector<std::array<int, 2>>;

constexpr int kMostNumber = 999'999'999;

const RuleType* find_type(std::string_view name) {
  const auto found = std::ranges::find(rule_types::kAll, name, &RuleType::name);
  return found == rule_types::kAll.end() ? nullptr : *found;
}

/// Where `rule` keeps the field of that name, or null if its type has no such field.
template <typename HeldRule>
auto* storage_of(HeldRule& rule, std::string_view field) {
  const char* const parameter = rule.type->parameter.name;
  if (field == "cells") return rule.type->cells.most != 0 ? &rule.cells : nullptr;
  return parameter != nullptr && field == parameter ? &rule.parameter : nullptr;
}

template <typename T>
bool is_set(const std::optional<T>& field) {
  return field.has_value();
}
template <typename T>
bool is_set(const std::vector<T>& field) {
  return !field.empty();
}

/// Checks the fields of one rule and stores them as numbers. It keeps the first fault.
class FieldChecker {
 public:
  explicit FieldChecker(Rule& rule) : rule_(rule) {}

  template <typename Field>
  void take(const char* name, const Field& field) {
    name_ = name;
    numbers_ = storage_of(rule_, name);
    if (numbers_ != nullptr) return add(field);
    if (!is_set(field)) return;
    std::string taken;
    for (const std::string& other :
         fields_of_rule(rule_.type->name).value_or(std::vector<std::string>()))
      append(taken, "{}{}", {taken.empty() ? "" : " and ", other});
    // A field under a wrong name also leaves the right one missing, and is the fault to name.
    fault = {message("has the unknown field \"{}\". It takes {}",
                     {name, taken.empty() ? "only a type" : taken}),
             true};
  }

  std::optional<RuleFault> fault;

 private:
  void require(const char* shape) {
    if (!fault) fault = {message("needs {} in \"{}\"", {shape, name_}), true};
  }

  void add_number(int number, int low, int high) {
    numbers_->push_back(number);
    if (fault || (number >= low && number <= high)) return;
    fault = {message("has {} in \"{}\", which is not a whole number from {} to {}",
                     {number, name_, low, high})};
  }

  void add_named_cell(std::string_view name) {
    const auto place = read_cell_name(name);
    if (!place) return require("an array of indexes or of names such as r1c2");
    const auto [row, column] = *place;
    if (std::min(row, column) >= 1 && std::max(row, column) <= kMaxSize) {
      numbers_->push_back(named_cell(row - 1, column - 1));
    } else if (!fault) {
      fault = {message("holds r{}c{}, which is in no grid", {row, column})};
    }
  }

  void add(const std::vector<CellRef>& cells) {
    for (const CellRef& cell : cells)
      cell.name ? add_named_cell(*cell.name) : add_number(cell.index, 0, kMaxCells - 1);
  }

  void add(std::optional<int> number) {
    if (number) return add_number(*number, 0, kMostNumber);
    if (!rule_.type->parameter.is_optional) require("a number");
  }

  void add(const Numbers& values) {
    for (const int value : values) add_number(value, 1, kMaxSize);
  }

  void add(const Pairs& pairs) {
    for (const auto& [first, second] : pairs) add(Numbers{first, second});
  }

  void add(std::optional<HouseType> type) {
    if (!type || *type > HouseType::kBox) return require("row, column or box");
    numbers_->push_back(static_cast<int>(*type));
  }

  Rule& rule_;
  const char* name_ = "";
  Numbers* numbers_ = nullptr;
};

void write_field(Cells numbers, std::vector<CellRef>& cells) {
  cells.assign(numbers.begin(), numbers.end());
}

void write_field(Cells numbers, Numbers& values) { values.assign(numbers.begin(), numbers.end()); }

void write_field(Cells numbers, Pairs& pairs) {
  for (std::size_t i = 0; i < numbers.size(); i += 2) pairs.push_back({numbers[i], numbers[i + 1]});
}

template <typename T>
void write_field(Cells numbers, std::optional<T>& field) {
  if (!numbers.empty()) field = static_cast<T>(numbers[0]);
}

}  // namespace

std::optional<RuleFault> define_rule(const sudoku::Rule& written, Rule& rule) {
  rule = {find_type(written.type)};
  if (rule.type == nullptr) {
    std::string names;
    for (const RuleType* type : rule_types::kAll)
      append(names, "{}{}", {names.empty() ? "" : ", ", type->name});
    return RuleFault{
        message("has the unknown type {}. The types are {}", {quoted_name(written.type), names}),
        true};
  }
  FieldChecker checker(rule);
  for_each_field(written, [&](const char* name, const auto& field) { checker.take(name, field); });
  if (checker.fault) return checker.fault;
  std::string flaw = find_flaw(rule);
  if (flaw.empty()) return std::nullopt;
  return RuleFault{std::move(flaw)};
}

sudoku::Rule write_rule(const Rule& rule) {
  sudoku::Rule written{rule.type->name};
  for_each_field(written, [&](std::string_view name, auto& field) {
    const Numbers* const numbers = storage_of(rule, name);
    const bool was_left_out = numbers == &rule.parameter && rule.has_usual_parameter;
    if (numbers != nullptr && !was_left_out) write_field(*numbers, field);
  });
  return written;
}

}  // namespace sudoku::detail

namespace sudoku {

std::optional<std::vector<std::string>> fields_of_rule(std::string_view type) {
  const detail::RuleType* const found = detail::find_type(type);
  if (found == nullptr) return std::nullopt;
  std::vector<std::string> fields;
  if (found->cells.most != 0) fields.emplace_back("cells");
  if (found->parameter.name != nullptr) fields.emplace_back(found->parameter.name);
  return fields;
}

}  // namespace sudoku
