#include "core/check/describe.hpp"

#include <bit>

namespace sudoku {
namespace {

MessagePart count_in_words(int count) {
  static constexpr const char* kWords[] = {"two", "three", "four",  "five",
                                           "six", "seven", "eight", "nine"};
  return count >= 2 && count - 2 < std::ssize(kWords) ? MessagePart(kWords[count - 2])
                                                      : MessagePart(count);
}

void append_opening(std::string& out, const House& house, int count, const std::string& value) {
  if (house.type == HouseType::kDiagonal) {
    append_message(out, "The {}diagonal has {} {}s, at ",
                   {house.index == 0 ? "main " : "anti-", count_in_words(count), value});
    return;
  }
  append_message(out, "{}{} {} has {} {}s, at ",
                 {name_of(house.type), house.type == HouseType::kExtra ? " house" : "",
                  house.index + 1, count_in_words(count), value});
  out[0] -= 'a' - 'A';
}

void append_missing(std::string& out, ValueSet missing, const Alphabet& alphabet) {
  const int count = std::popcount(missing);
  for (int i = 0; i < count; ++i, missing &= missing - 1) {
    append_message(out, "{}{}",
                   {i == 0 ? ", and no " : list_separator(i, count, " or "),
                    alphabet.name_of(static_cast<Value>(std::countr_zero(missing) + 1))});
  }
}

std::string describe_duplicate(const Violation& violation, const Grid& grid,
                               const Alphabet& alphabet) {
  int count = 0;
  bool is_full = true;
  for (const Cell cell : violation.house->cells()) {
    count += grid[cell] == violation.value ? 1 : 0;
    is_full = is_full && grid[cell] != kEmpty;
  }

  std::string out;
  out.reserve(63);
  append_opening(out, *violation.house, count, alphabet.name_of(violation.value));
  int listed = 0;
  for (const Cell cell : violation.house->cells()) {
    if (grid[cell] != violation.value) continue;
    append_message(out, "{}r{}c{}",
                   {list_separator(listed++, count), cell / grid.size + 1, cell % grid.size + 1});
  }
  // What an unfinished house lacks is no clue to the mistake.
  if (is_full) append_missing(out, violation.missing, alphabet);
  out += '.';
  return out;
}

std::string name_or_empty(Value value, const Alphabet& alphabet) {
  return value == kEmpty ? "empty" : alphabet.name_of(value);
}

}  // namespace

std::string describe(const Violation& violation, const Grid& grid, const Alphabet& alphabet) {
  if (violation.kind == Violation::Kind::kDuplicate) {
    return describe_duplicate(violation, grid, alphabet);
  }
  return message("{} is {}, but the puzzle gives {} there.",
                 {cell_name(violation.cell, grid.size), name_or_empty(violation.value, alphabet),
                  alphabet.name_of(violation.given)});
}

std::string describe(std::span<const Fix> fixes, const Record& record) {
  std::string out;
  for (const Fix& fix : fixes) {
    append_message(out, "{}{} is {}; it should be {}.",
                   {out.empty() ? "" : " ", cell_name(fix.cell, record.grid.size),
                    name_or_empty(fix.from, record.alphabet), record.alphabet.name_of(fix.to)});
  }
  return out;
}

const char* name_of(HouseType type) {
  switch (type) {
      // clang-format off
    case HouseType::kRow:      return "row";
    case HouseType::kColumn:   return "column";
    case HouseType::kBox:      return "box";
    case HouseType::kDiagonal: return "diagonal";
    case HouseType::kRegion:   return "region";
    case HouseType::kExtra:    return "extra";
      // clang-format on
  }
  __builtin_unreachable();
}

}  // namespace sudoku
