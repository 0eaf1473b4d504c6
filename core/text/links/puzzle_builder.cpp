#include "core/text/links/puzzle_builder.hpp"

#include "core/rules/placing.hpp"
#include "core/text/syntax/field.hpp"

namespace sudoku::detail {
namespace {

/// The list of unchecked kinds is searched on each addition, so it must not grow with the input.
constexpr std::size_t kMostUncheckedKinds = 50;

}  // namespace

std::string text_of(JsonValue value) {
  return value.is_string() ? clean_text({value.raw(), Quoting::kJson}) : std::string();
}

bool is_set(JsonValue value) {
  if (value.is_array() || value.is_object()) return value.size() > 0;
  const std::string_view raw = value.raw();
  return !raw.empty() && (value.is_string() || (raw != "null" && raw != "false" && raw != "0"));
}

bool is_listed(std::string_view key, std::string_view list) {
  for (std::size_t at = 0; !key.empty() && (at = list.find(key, at + 1)) != list.npos;) {
    if (list[at - 1] == ' ' && list[at + key.size()] == ' ') return key.find(' ') == key.npos;
  }
  return false;
}

PuzzleBuilder::PuzzleBuilder(int size, Record& record)
    : record_(record), info_(std::make_shared<PuzzleInfo>()) {
  if (size < kMinSize || size > kMaxSize) {
    record.refuse(ErrorCode::kRowCount, record.start,
                  "The puzzle has {actual} row{s}; a grid is a square from 4×4 to 25×25.", {size});
    return;
  }
  record.grid.size = givens_.size = size;
  record.box = default_box_shape(size);
}

void PuzzleBuilder::set_cell(Cell cell, int value, bool is_given) {
  if (value < 0 || value > size()) {
    record_.refuse(ErrorCode::kOutOfRange, record_.start,
                   "r{gridRow}c{gridColumn} of the puzzle holds something other than a value from "
                   "1 to {last}.",
                   {cell / size() + 1, cell % size() + 1, size()}, cell);
    return;
  }
  record_.grid[cell] = static_cast<Value>(value);
  if (is_given) givens_[cell] = static_cast<Value>(value);
}

void PuzzleBuilder::store_solution(const Numbers& values) {
  if (std::ssize(values) != record_.grid.cell_count()) return;
  Grid solution{.size = size()};
  for (Cell cell = 0; cell < solution.cell_count(); ++cell) {
    if (values[cell] < 1 || values[cell] > size()) return;
    solution[cell] = static_cast<Value>(values[cell]);
  }
  info_->stored_solution = solution;
}

void PuzzleBuilder::set_regions(const Numbers& labels) {
  const BoxShape box = record_.box;
  std::vector<Numbers> regions;
  std::vector<std::uint8_t>& numbers = info_->regions;
  bool are_boxes = static_cast<bool>(box);
  for (Cell cell = 0; cell < std::ssize(labels); ++cell) {
    std::size_t region = 0;
    while (region < regions.size() && labels[regions[region][0]] != labels[cell]) ++region;
    if (region == regions.size()) regions.emplace_back();
    regions[region].push_back(cell);
    numbers.push_back(static_cast<std::uint8_t>(region));
    has_areas_ = has_areas_ && labels[cell] >= 0 && std::ssize(regions[region]) <= size() &&
                 std::ssize(regions) <= size();
    are_boxes = are_boxes && static_cast<int>(region) == box.index_of(cell);
  }
  if (has_areas_ && are_boxes) return numbers.clear();
  record_.box = {};
  if (has_areas_) return;
  // The regions do not tile the grid. The rows stand in for them, which adds no rule, and each
  // region that the puzzle does have becomes an extra house.
  for (Cell cell = 0; cell < std::ssize(labels); ++cell)
    numbers[cell] = static_cast<std::uint8_t>(cell / size());
  for (const Numbers& cells : regions) {
    if (labels[cells[0]] < 0) continue;
    std::ssize(cells) <= size() ? add_rule("region", rule_types::kHouse, cells)
                                : leave_unchecked("region");
  }
}

void PuzzleBuilder::add_rule(std::string_view source, const RuleType& type, const Numbers& cells,
                             const Numbers& parameter) {
  const Rule rule{&type, cells, parameter};
  const bool has_values = type.parameter.kind == Parameter::Kind::kValues;
  const auto is_wrong = [&](int number) {
    return number < 0 || (has_values && (number < 1 || number > kMaxSize));
  };
  const bool is_usable = std::ranges::count(cells, kNoCell) == 0 &&
                         std::ranges::none_of(parameter, is_wrong) &&
                         (record_.box || !type.cells.needs_boxes) && find_flaw(rule).empty();
  is_usable ? info_->rules.push_back(rule) : leave_unchecked(source);
}

void PuzzleBuilder::add_diagonal(bool from_top_left) {
  Numbers cells;
  for (int row = 0; row < size(); ++row)
    cells.push_back(row * size() + (from_top_left ? row : size() - 1 - row));
  add_rule("diagonal", rule_types::kHouse, cells);
}

void PuzzleBuilder::add_windows() {
  const int side = record_.box.rows;
  if (!record_.box || side != record_.box.columns) return leave_unchecked("windoku");
  for (int top = 1; top + side < size(); top += side + 1) {
    for (int left = 1; left + side < size(); left += side + 1) {
      Numbers cells;
      for (int i = 0; i < size(); ++i) cells.push_back((top + i / side) * size() + left + i % side);
      add_rule("windoku", rule_types::kHouse, cells);
    }
  }
}

void PuzzleBuilder::leave_unchecked(std::string_view kind) {
  std::vector<std::string>& kinds = info_->unchecked;
  std::string name = clean_text({kind, Quoting::kJson});
  if (kinds.size() < kMostUncheckedKinds && std::ranges::find(kinds, name) == kinds.end())
    kinds.push_back(std::move(name));
}

void PuzzleBuilder::finish() {
  if (info_->unchecked.empty()) info_->stored_solution.reset();
  record_.set_givens(givens_);
  record_.info = std::move(info_);
}

}  // namespace sudoku::detail
