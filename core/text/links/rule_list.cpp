#include "core/text/links/rule_list.hpp"

#include "core/model/ascii.hpp"
#include "core/model/message.hpp"
#include "core/rules/house.hpp"
#include "core/rules/placing.hpp"
#include "core/rules/rule_types.hpp"
#include "core/text/syntax/field.hpp"

namespace sudoku::detail {
namespace {

using Kind = Parameter::Kind;

constexpr int kMostNumber = 999'999'999;

/// Reads one rule. Its first fault is kept, worded to follow the rule's name.
class RuleReader {
 public:
  explicit RuleReader(Rule& rule) : rule_(rule) {}

  OptionError read(JsonValue object) {
    if (!object.is_object()) return {"must be an object with a type", true};
    read_type(object["type"]);
    if (!error_) read_fields(object);
    if (!error_) error_.message = find_flaw(rule_);
    return std::move(error_);
  }

 private:
  void reject(bool is_wrong_type, const char* pattern, std::initializer_list<MessagePart> parts) {
    if (!error_) error_ = {message(pattern, parts), is_wrong_type};
  }

  /// Returns `holds`.
  bool expect(bool holds, const char* shape) {
    if (!holds) reject(true, "needs {} in \"{}\"", {shape, field_});
    return holds;
  }

  void read_type(JsonValue name) {
    for (const RuleType* type : rule_types::kAll) {
      if (name.raw() != type->name) continue;
      rule_.type = type;
      break;
    }
    if (!expect(name.is_string(), "a name") || rule_.type != nullptr) return;
    MessageWriter names;
    for (const RuleType* type : rule_types::kAll) {
      names.add("{}{}", {type == rule_types::kAll[0] ? "" : ", ", type->name});
    }
    reject(true, "has the unknown type {}. The types are {}",
           {quoted_name(name.raw()), names.finish()});
  }

  void read_fields(JsonValue object) {
    const Parameter& parameter = rule_.type->parameter;
    const bool has_cells = rule_.type->cells.most != 0;
    for (const JsonValue member : object) {
      const std::string_view key = member.key();
      if (key == "type" || (has_cells && key == "cells")) continue;
      if (parameter.name != nullptr && key == parameter.name) continue;
      reject(true, "has the unknown field {}. It takes {}{}{}",
             {quoted_name(key), has_cells ? "cells" : "only a type",
              parameter.name != nullptr ? " and " : "",
              parameter.name != nullptr ? parameter.name : ""});
    }
    field_ = "cells";
    if (has_cells) read_cells(object[field_], rule_.cells);
    field_ = parameter.name;
    if (field_ != nullptr && (object[field_] || !parameter.is_optional))
      read_parameter(object[field_]);
  }

  void read_parameter(JsonValue value) {
    switch (rule_.type->parameter.kind) {
      case Kind::kNumber:
        if (expect(value.is_number(), "a number"))
          add_number(value, 0, kMostNumber, rule_.parameter);
        return;
      case Kind::kValues:
        return read_values(value, "an array of numbers");
      case Kind::kPairsOfValues:
        return read_pairs(value);
      case Kind::kHouseType:
        return read_house_type(value);
      default:
        return read_cells(value, rule_.parameter);
    }
  }

  void add_number(JsonValue value, int low, int high, Numbers& numbers) {
    const int number = value.integer().value_or(-1);
    numbers.push_back(number);
    if (number >= low && number <= high) return;
    reject(false, "has {} in \"{}\", which is not a whole number from {} to {}",
           {std::string(value.raw()), field_, low, high});
  }

  void read_cells(JsonValue list, Numbers& cells) {
    const char* const shape = "an array of indexes or of names such as r1c2";
    if (!expect(list.is_array(), shape)) return;
    for (const JsonValue item : list) {
      if (item.is_number()) {
        add_number(item, 0, kMaxCells - 1, cells);
        continue;
      }
      const auto name = read_cell_name(item.raw());
      if (!expect(name.has_value(), shape)) return;
      const auto [row, column] = *name;
      if (std::min(row, column) < 1 || std::max(row, column) > kMaxSize) {
        return reject(false, "holds r{}c{}, which is in no grid", {row, column});
      }
      cells.push_back(named_cell(row - 1, column - 1));
    }
  }

  void read_values(JsonValue list, const char* shape) {
    if (!expect(list.is_array(), shape)) return;
    for (const JsonValue item : list) {
      if (expect(item.is_number(), shape)) add_number(item, 1, kMaxSize, rule_.parameter);
    }
  }

  void read_pairs(JsonValue list) {
    const char* const shape = "an array of pairs such as [1, 2]";
    if (!expect(list.is_array(), shape)) return;
    for (const JsonValue pair : list) {
      if (expect(pair.size() == 2, shape)) read_values(pair, shape);
    }
  }

  void read_house_type(JsonValue name) {
    for (const HouseType type : {HouseType::kRow, HouseType::kColumn, HouseType::kBox}) {
      if (name.raw() == name_of(type)) rule_.parameter.push_back(static_cast<int>(type));
    }
    expect(!rule_.parameter.empty(), "row, column or box");
  }

  Rule& rule_;
  const char* field_ = "type";
  OptionError error_;
};

}  // namespace

std::optional<std::array<int, 2>> read_cell_name(std::string_view name) {
  const std::size_t middle = name.find_first_of("cC");
  if (middle == name.npos || to_lower(name[0]) != 'r') return std::nullopt;
  const auto row = read_integer(name.substr(1, middle - 1));
  const auto column = read_integer(name.substr(middle + 1));
  if (!row || !column) return std::nullopt;
  return std::array{*row, *column};
}

OptionError read_rules(JsonValue list, std::vector<Rule>& rules) {
  if (!list.is_array()) return {"The rules option must be an array of rules.", true};
  int index = 0;
  for (const JsonValue object : list) {
    Rule& rule = rules.emplace_back();
    if (OptionError error = RuleReader(rule).read(object)) {
      error.message = message("{} {}.", {name_of_rule(index, rule), error.message});
      rules.pop_back();
      return error;
    }
    ++index;
  }
  return {};
}

}  // namespace sudoku::detail
