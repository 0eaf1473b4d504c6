#include "wasm/bindings/reporter.hpp"

#include "core/judge/vetting/symmetry.hpp"
#include "wasm/bindings/findings.hpp"
#include "wasm/bindings/records.hpp"

namespace sudoku::detail::wasm {

void Reporter::on_record(int index, const Checker::Finding& finding) {
  const Record& record = finding.record;
  // The place of a fault in an item of a list is within that item.
  const bool has_own_line = record.error && !record.error->in_puzzle && !record.is_item;
  reply_.open_report(index, has_own_line ? record.error->place.line : record.start.line,
                     name_of(finding.verdict.status));
  add_id(record, reply_);
  // That of a link comes later, and replaces it.
  if (record.title && !record.title->empty()) reply_.add_text("title", *record.title);
  // Of all notes, only this one bears on the verdict.
  for (const Note& note : record.notes) {
    if (note.code == NoteCode::kUnreadLink) reply_.add_text("warning", note.message);
  }
  finding.verdict.passes() ? add_publication(record, reply_) : add_failure(finding);
  if (finding.signature != nullptr) add_facts(record, *finding.signature);
  if (finding.vetting != nullptr) add_vetting(*finding.vetting);
  reply_.close();
}

void Reporter::add_failure(const Checker::Finding& finding) {
  const auto& [record, verdict, vetting, signature] = finding;
  std::string sentences = describe(verdict, record);
  if (vetting != nullptr) sentences += describe(*vetting, record);
  reply_.add_text("message", sentences);
  add_content(record, reply_);
  if (verdict.status == RecordStatus::kIncomplete)
    reply_.add_number("emptyCells", record.grid.empty_count());
  if (is_misplaced(record)) {
    reply_.add_number("keptGivens", count_kept_givens(record));
    reply_.add_number("clues", record.puzzle->filled_count());
  } else if (!verdict.violations.empty()) {
    add_violations(verdict.violations, record, reply_);
  }
  if (!verdict.lost_marks.empty()) add_lost_marks(verdict.lost_marks, reply_);
}

void Reporter::add_facts(const Record& record, const std::string& signature) {
  const Grid& puzzle = record.puzzle_or_grid();
  reply_.add_flag("hasAnswer", record.puzzle.has_value());
  reply_.add_number("clues", puzzle.filled_count());
  reply_.open_list("symmetry");
  for (const char* const name : find_symmetries(puzzle)) reply_.add_name(Reply::kItem, name);
  reply_.close();
  reply_.add_text("signature", signature);
}

void Reporter::add_vetting(const Vetting& vetting) {
  const auto& [mistakes, is_minimal, differences, contradiction] = vetting;
  if (is_minimal) reply_.add_flag("minimal", *is_minimal);
  if (mistakes.status == Mistakes::Status::kFound) {
    add_fixes(mistakes.fixes, reply_);
    reply_.add_flag("certain", mistakes.certain);
  }
  if (!differences.empty()) reply_.add_numbers("differences", differences);
  if (contradiction.reason) reply_.add_numbers("contradiction", *contradiction.reason);
  if (!contradiction.rules.empty()) reply_.add_numbers("contradictingRules", contradiction.rules);
}

}  // namespace sudoku::detail::wasm
