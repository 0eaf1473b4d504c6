#include "core/judge/fixes.hpp"

#include "core/model/cell_names.hpp"

namespace sudoku::detail {
namespace {

MessagePart name_or_empty(int value, const Alphabet& alphabet) {
  return value == kEmpty ? "empty" : alphabet.name_of(value);
}

/// "r1c2 from 3 to 4 and r5c5 from 7 to 5"
std::string list_changes(std::span<const Fix> fixes, const Record& record) {
  std::string out;
  const int count = static_cast<int>(fixes.size());
  for (int i = 0; i < count; ++i) {
    const auto [cell, from, to] = fixes[i];
    append(out, "{}{} from {} to {}",
           {list_separator(i, count), name_of_cell(cell, record.grid.size),
            name_or_empty(from, record.alphabet), record.alphabet.name_of(to)});
  }
  return out;
}

std::string describe_guess(const Mistakes& mistakes, const Record& record) {
  const bool has_givens = record.puzzle && record.puzzle->filled_count() > 0;
  return message(
      "A guess: {} is {}. {}",
      {mistakes.alternatives.empty() ? "the smallest change" : "one of the smallest changes",
       list_changes(mistakes.fixes, record),
       has_givens ? "The givens may allow other values."
                  : "Without the puzzle's givens, it may touch a printed clue."});
}

}  // namespace

std::string describe(const Mistakes& mistakes, const Record& record) {
  if (!mistakes.certain) return describe_guess(mistakes, record);
  std::string out;
  for (const auto [cell, from, to] : mistakes.fixes) {
    append(out, "{}{} is {}; it should be {}.",
           {out.empty() ? "" : " ", name_of_cell(cell, record.grid.size),
            name_or_empty(from, record.alphabet), record.alphabet.name_of(to)});
  }
  return out;
}

std::string describe_changes(std::span<const Fix> fixes, const Record& record) {
  return message("Change {}.", {list_changes(fixes, record)});
}

}  // namespace sudoku::detail
