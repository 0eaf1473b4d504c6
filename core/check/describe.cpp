#include "core/check/describe.hpp"

#include <bit>

#include "core/build.hpp"
#include "core/rules/sentence.hpp"

namespace sudoku::detail {
namespace {

MessagePart count_in_words(int count) {
  static constexpr const char* kWords[] = {"two", "three", "four",  "five",
                                           "six", "seven", "eight", "nine"};
  return count >= 2 && count - 2 < std::ssize(kWords) ? MessagePart(kWords[count - 2])
                                                      : MessagePart(count);
}

void add_house(const House& house, MessageWriter& out) {
  if (house.type == HouseType::kDiagonal) {
    out.add(house.index == 0 ? "The main diagonal" : "The anti-diagonal");
    return;
  }
  const char* name = name_of(house.type);
  out.add("{}{}{} {}", {static_cast<char32_t>(name[0] - 'a' + 'A'), name + 1,
                        house.type == HouseType::kExtra ? " house" : "", house.index + 1});
}

void add_missing(ValueSet missing, const Alphabet& alphabet, MessageWriter& out) {
  const int count = std::popcount(missing);
  for (int i = 0; i < count; ++i, missing &= missing - 1) {
    out.add("{}{}", {i == 0 ? ", and no " : list_separator(i, count, " or "),
                     alphabet.name_of(static_cast<Value>(std::countr_zero(missing) + 1))});
  }
}

void describe_duplicate(const Violation& violation, const Grid& grid, const Alphabet& alphabet,
                        MessageWriter& out) {
  int count = 0;
  bool is_full = true;
  for (const Cell cell : violation.house->cells()) {
    count += grid[cell] == violation.value ? 1 : 0;
    is_full = is_full && grid[cell] != kEmpty;
  }

  add_house(*violation.house, out);
  out.add(" has {} {}s, at ", {count_in_words(count), alphabet.name_of(violation.value)});
  int listed = 0;
  for (const Cell cell : violation.house->cells()) {
    if (grid[cell] == violation.value)
      add_cell(list_separator(listed++, count), cell, grid.size, out);
  }
  // What an unfinished house lacks is no clue to the mistake.
  if (is_full) add_missing(violation.missing, alphabet, out);
  out.add(".");
}

MessagePart name_or_empty(Value value, const Alphabet& alphabet) {
  return value == kEmpty ? "empty" : alphabet.name_of(value);
}

/// "r1c2 from 3 to 4 and r5c5 from 7 to 5"
std::string list_changes(std::span<const Fix> fixes, const Record& record) {
  MessageWriter out;
  int listed = 0;
  for (const Fix& fix : fixes) {
    add_cell(list_separator(listed++, static_cast<int>(fixes.size())), fix.cell, record.grid.size,
             out);
    out.add(" from {} to {}",
            {name_or_empty(fix.from, record.alphabet), record.alphabet.name_of(fix.to)});
  }
  return out.finish();
}

std::string describe_guess(const Mistakes& mistakes, const Record& record) {
  const bool has_givens = record.puzzle && record.puzzle->empty_count() < record.grid.cell_count();
  return message(
      "A guess: {} is {}. {}",
      {mistakes.alternatives.empty() ? "the smallest change" : "one of the smallest changes",
       list_changes(mistakes.fixes, record),
       has_givens ? "The givens may allow other values."
                  : "Without the puzzle's givens, it may touch a printed clue."});
}

}  // namespace

std::string describe(std::span<const Violation> violations, const Record& record) {
  MessageWriter out;
  for (const Violation& violation : violations) {
    if (&violation != violations.data()) out.add(" ");
    if (violation.kind == Violation::Kind::kDuplicate) {
      describe_duplicate(violation, record.grid, record.alphabet, out);
      continue;
    }
    if (!kIsSmallBuild && violation.kind == Violation::Kind::kRule) {
      out.add("{}", {Sentence::about(*violation.rule, *violation.constraint, violation.cells,
                                     record.grid, record.alphabet)});
      continue;
    }
    add_cell("", violation.cell, record.grid.size, out);
    out.add(" is {}, but the puzzle{} {} there.",
            {name_or_empty(violation.value, record.alphabet),
             violation.kind == Violation::Kind::kChangedGiven ? " gives" : "'s stored solution has",
             record.alphabet.name_of(violation.given)});
  }
  return out.finish();
}

std::string describe(const Mistakes& mistakes, const Record& record) {
  if (!mistakes.certain) return describe_guess(mistakes, record);
  MessageWriter out;
  for (const Fix& fix : mistakes.fixes) {
    add_cell(&fix == mistakes.fixes.data() ? "" : " ", fix.cell, record.grid.size, out);
    out.add(" is {}; it should be {}.",
            {name_or_empty(fix.from, record.alphabet), record.alphabet.name_of(fix.to)});
  }
  return out.finish();
}

std::string describe(std::span<const LostMark> lost_marks, const Record& record) {
  MessageWriter out;
  for (const LostMark& lost : lost_marks) {
    add_cell(" The marks of ", lost.cell, record.grid.size, out);
    out.add(" lack its true value, {}.", {record.alphabet.name_of(lost.value)});
  }
  return out.finish();
}

std::string describe_changes(std::span<const Fix> fixes, const Record& record) {
  return message("Change {}.", {list_changes(fixes, record)});
}

}  // namespace sudoku::detail
