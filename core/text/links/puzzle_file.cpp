#include "core/text/links/links.hpp"

namespace sudoku::detail {
namespace {

bool is_ipuz(JsonValue object) {
  const auto names_ipuz = [](JsonValue value) {
    return value.raw().find("ipuz.org") != std::string_view::npos;
  };
  return names_ipuz(object["version"]) || (object["kind"].is_array() && names_ipuz(object["kind"]));
}

/// Whether an object is f-puzzles JSON: it has a `size`, and its `grid` is rows of objects.
bool is_fpuzzles(JsonValue object) {
  const JsonValue rows = object["grid"];
  if (!rows.is_array() || rows.size() == 0 || rows.begin().size() == 0) return false;
  return object["size"].is_number() && rows.begin().is_array() && rows.begin().begin().is_object();
}

}  // namespace

bool is_puzzle_file(const JsonTree& tree, int index) {
  const JsonValue object(tree, index);
  return object.is_object() ? is_ipuz(object) || is_fpuzzles(object) : is_board_of_objects(object);
}

std::optional<Record> read_puzzle_file(std::string_view text) {
  // The first version of ipuz is wrapped in a call.
  text = trimmed(text);
  if (text.starts_with("ipuz(")) text = trimmed(text.substr(sizeof "ipuz"));
  const bool is_list_of_objects = text.starts_with('[') && text.find('{') != text.npos;
  if (!text.starts_with('{') && !is_list_of_objects) return std::nullopt;
  JsonTree tree;
  const bool is_whole =
      tree.parse(text.data(), text.data() + text.size()) == JsonTree::Status::kWhole;
  if (!is_whole || !is_puzzle_file(tree, 0)) return std::nullopt;
  Record record{.start = {1, 1}, .last_line = 1};
  // The first parse skipped over lists of numbers, so the text is parsed again with them.
  if (const JsonValue object = JsonValue::parse(text, tree)) {
    const auto read = object.is_array() ? read_board_of_objects
                      : is_ipuz(object) ? read_ipuz
                                        : read_fpuzzles;
    read(object, record);
  } else {
    record.refuse(ErrorCode::kMissingGrid, record.start,
                  "A list of numbers in the puzzle's JSON is malformed.");
  }
  return record;
}

}  // namespace sudoku::detail
