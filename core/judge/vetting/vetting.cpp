#include "core/judge/vetting/vetting.hpp"

#include "core/check/describe.hpp"
#include "core/judge/vetting/canonical.hpp"
#include "core/search/search.hpp"

namespace sudoku::detail {
namespace {

/// No classic puzzle with fewer has one solution (McGuire, Tugemann and Civario, 2012).
constexpr int kFewestClues = 17;

bool is_classic(const Record& record, const Rules& rules) {
  return rules.is_classic() && !record.has_unchecked() && (record.marks.empty() || record.puzzle);
}

std::string list_cells(const Numbers& cells, int size) {
  MessageWriter out;
  const int count = static_cast<int>(cells.size());
  for (int i = 0; i < count; ++i)
    out.add("{}r{}c{}", {list_separator(i, count), cells[i] / size + 1, cells[i] % size + 1});
  return out.finish();
}

void add_numbers(const auto& numbers, MessageWriter& out) {
  for (const int number : numbers) out.add("{},", {number});
  out.add(";");
}

}  // namespace

void vet_answer(const Record& record, const Verdict& verdict, const Rules& rules,
                Deadline& deadline, Vetting& vetting) {
  if (verdict.status != RecordStatus::kInvalid || !record.puzzle || is_misplaced(record)) return;
  vetting.mistakes = find_mistakes(record, rules, deadline);
}

void vet_puzzle(const Record& record, const Verdict& verdict, const Rules& rules,
                Deadline& deadline, Vetting& vetting) {
  if (verdict.status == RecordStatus::kUndecided) return;
  const Grid& puzzle = record.puzzle_or_grid();
  const PuzzleRules own(record, rules);
  Solutions found{.count = 1};
  if (verdict.status != RecordStatus::kUnique) found = find_solutions(puzzle, *own, 2, deadline);
  if (found.uniqueness() == Uniqueness::kUndecided || is_unconfirmed(found, record)) return;

  if (found.count == 0) {
    vetting.contradiction = explain(puzzle, *own, deadline);
  } else if (found.count > 1) {
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
      if (found.first[0][cell] != found.first[1][cell]) vetting.differences.push_back(cell);
    }
  } else if (is_classic(record, rules) && puzzle.filled_count() == kFewestClues) {
    vetting.is_minimal = true;
  } else if (const auto redundant = explain(puzzle, *own, deadline).reason) {
    vetting.is_minimal = redundant->empty();
  }
}

std::string describe(const Vetting& vetting, const Record& record) {
  const int size = record.grid.size;
  MessageWriter out;
  if (2 * std::ssize(vetting.mistakes.fixes) > record.grid.cell_count()) {
    out.add(" Most of the answer is wrong, so it seems to belong to another puzzle.");
  } else if (vetting.mistakes.status == Mistakes::Status::kFound) {
    out.add(" Fix: {}", {describe(vetting.mistakes, record)});
  }
  if (!vetting.differences.empty())
    out.add(" Two solutions differ in {}.", {list_cells(vetting.differences, size)});
  const Explanation& contradiction = vetting.contradiction;
  if (contradiction.reason && !contradiction.reason->empty())
    out.add(" These givens cannot all be right: {}.", {list_cells(*contradiction.reason, size)});
  const int count = static_cast<int>(contradiction.rules.size());
  for (int i = 0; i < count; ++i) {
    out.add("{}rules[{}]{}", {i == 0 ? " The contradiction needs " : list_separator(i, count),
                              contradiction.rules[i], i + 1 == count ? "." : ""});
  }
  return out.finish();
}

std::string signature_of(const Record& record, const Rules& rules) {
  const Grid& puzzle = record.puzzle_or_grid();
  // A grid with repeats can have millions of disguises that look alike.
  const bool has_disguises =
      is_classic(record, rules) && find_violations(puzzle, nullptr, rules).empty();
  const Grid cells = has_disguises ? canonical_form(puzzle) : puzzle;
  std::string signature;
  for (const Value value : cells.cells()) signature += ".123456789ABCDEFGHIJKLMNOP"[value];
  if (is_classic(record, rules)) return signature;

  // What the caller's options add is the same for every puzzle.
  MessageWriter out;
  out.add("{};{};", {signature, record.box.rows});
  if (!record.puzzle && !record.marks.empty()) add_numbers(record.marks, out);
  if (!record.info) return out.finish();
  const PuzzleInfo& info = *record.info;
  if (!info.regions.empty()) add_numbers(info.regions, out);
  for (const Rule& rule : info.rules) {
    out.add(rule.type->name);
    add_numbers(rule.cells, out);
    add_numbers(rule.parameter, out);
  }
  // Nothing else tells apart what is unchecked.
  if (record.has_unchecked()) out.add("{};{}", {info.title, info.description});
  return out.finish();
}

}  // namespace sudoku::detail
