// Each cell is its value, its marks, and whether the player may change it. Marks are a list in
// version 1, and a set of bits after that. Version 4 adds a second set, and 5 a colour.
//
//   version: 3&#10;0|26|1|8|0|0|…

#include "core/text/marks/marks.hpp"
#include "core/text/syntax/json_value.hpp"

namespace sudoku::detail {
namespace {

constexpr std::string_view kOpening = "version: ";
constexpr int kNewestVersion = 5;

/// The fields of one cell after another.
class FieldList {
 public:
  explicit FieldList(std::string_view text) : rest_(text) {}

  std::string_view take() {
    // Version 2 may double a bar.
    if (rest_.starts_with('|')) rest_.remove_prefix(1);
    const std::size_t bar = rest_.find('|');
    is_whole = is_whole && bar != rest_.npos;
    const std::string_view field = rest_.substr(0, bar);
    rest_.remove_prefix(is_whole ? bar + 1 : rest_.size());
    return field;
  }

  int take_number(int most) {
    const int number = read_integer(take()).value_or(-1);
    is_whole = is_whole && number >= 0 && number <= most;
    return is_whole ? number : 0;
  }

  ValueSet take_marks(int version) {
    if (version > 1) return take_number(all_values(kClassicSize));
    ValueSet marks = 0;
    for (const char c : take()) marks |= is_digit(c) ? only(c - '0') : 0;
    return marks;
  }

  bool is_whole = true;

 private:
  std::string_view rest_;
};

}  // namespace

std::optional<Record> read_open_sudoku_game(std::string_view data) {
  if (!data.starts_with(kOpening) || data.size() == kOpening.size()) return std::nullopt;
  const int version = data[kOpening.size()] - '0';
  // The line break after the version may be written in several ways. The first value is one digit.
  FieldList fields(data.substr(std::min(data.find('|'), data.size()) - 1));
  Record record{.grid = {kClassicSize}};
  Grid givens{.size = kClassicSize};
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    record.grid[cell] = static_cast<Value>(fields.take_number(kClassicSize));
    ValueSet marks = fields.take_marks(version);
    if (version >= 4) marks |= fields.take_marks(version);
    if (version >= 5) fields.take();
    if (fields.take_number(1) == 0) givens[cell] = record.grid[cell];
    record.marks.push_back(record.grid[cell] == kEmpty ? marks : 0);
  }
  if (std::ranges::max(record.marks) == 0) record.marks.clear();
  record.set_givens(givens);
  if (!fields.is_whole || version < 1 || version > kNewestVersion) {
    record.refuse(ErrorCode::kMissingGrid, {1, 1},
                  "The saved game is cut short, damaged or of an unknown version.");
  }
  return record;
}

}  // namespace sudoku::detail
