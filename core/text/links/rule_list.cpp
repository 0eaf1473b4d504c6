#include "core/text/links/rule_list.hpp"

#include <algorithm>

#include "core/rules/definition.hpp"
#include "sudoku/names.hpp"

namespace sudoku::detail {
namespace {

// Each `read` sets a field from JSON, and returns false if the value is of another shape.

bool read(JsonValue json, int& number) {
  number = json.integer().value_or(0);
  return json.is_number() && json.integer();
}

bool read(JsonValue json, CellRef& cell) {
  if (!json.is_string()) return read(json, cell.index);
  cell.name = json.raw();
  return true;
}

bool read(JsonValue json, std::array<int, 2>& pair) {
  if (!json.is_array() || json.size() != 2) return false;
  const JsonValue second = ++json.begin();
  return read(json.begin(), pair[0]) && read(second, pair[1]);
}

bool read(JsonValue json, HouseType& along) {
  for (const HouseType type : {HouseType::kRow, HouseType::kColumn, HouseType::kBox}) {
    along = type;
    if (json.raw() == name_of(type)) return true;
  }
  return false;
}

template <typename T>
bool read(JsonValue json, std::optional<T>& field) {
  return !json || read(json, field.emplace());
}

template <typename T>
bool read(JsonValue json, std::vector<T>& items) {
  for (const JsonValue item : json) {
    if (!read(item, items.emplace_back())) return false;
  }
  return json.is_array();
}

bool read_rule(JsonValue object, std::string_view usual_type, Rule& rule) {
  sudoku::Rule written{std::string(object["type"] ? object["type"].raw() : usual_type)};
  const auto fields = fields_of_rule(written.type);
  if (!object.is_object() || !fields) return false;
  const auto is_taken = [&](std::string_view name) {
    return std::ranges::count(*fields, name) > 0;
  };
  bool is_understood = true;
  for (const JsonValue member : object)
    is_understood = is_understood && (member.key() == "type" || is_taken(member.key()));
  for_each_field(written, [&](std::string_view name, auto& field) {
    is_understood = is_understood && (!is_taken(name) || read(object[name], field));
  });
  return is_understood && !define_rule(written, rule);
}

}  // namespace

bool read_rules(JsonValue list, std::vector<Rule>& rules, std::string_view usual_type) {
  for (const JsonValue object : list) {
    Rule rule;
    if (!read_rule(object, usual_type, rule)) return false;
    rules.push_back(std::move(rule));
  }
  return list.is_array();
}

}  // namespace sudoku::detail
