#include "core/check/describe.hpp"

#include <bit>

namespace sudoku {
namespace {

void append_house(std::string& out, const House& house) {
  if (house.type == HouseType::kDiagonal) {
    out += house.index == 0 ? "The main diagonal" : "The anti-diagonal";
    return;
  }
  const char* noun = house.type == HouseType::kExtra ? " house" : "";
  append_message(out, "{}{} {}", {name_of(house.type), noun, house.index + 1});
  out[0] -= 'a' - 'A';
}

void append_count(std::string& out, int count) {
  static constexpr const char* kWords[] = {"two", "three", "four",  "five",
                                           "six", "seven", "eight", "nine"};
  const bool has_word = count - 2 < std::ssize(kWords);
  append_message(out, "{}", {has_word ? MessagePart(kWords[count - 2]) : MessagePart(count)});
}

void append_missing(std::string& out, ValueSet missing, const Alphabet& alphabet) {
  const int count = std::popcount(missing);
  for (int i = 0; i < count; ++i, missing &= missing - 1) {
    out += i == 0 ? ", and no " : list_separator(i, count, " or ");
    out += alphabet.name_of(static_cast<Value>(std::countr_zero(missing) + 1));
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
  append_house(out, *violation.house);
  out += " has ";
  append_count(out, count);
  append_message(out, " {}s, at ", {alphabet.name_of(violation.value)});
  int listed = 0;
  for (const Cell cell : violation.house->cells()) {
    if (grid[cell] != violation.value) continue;
    out += list_separator(listed++, count);
    out += cell_name(cell, grid.size);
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
