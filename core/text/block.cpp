#include "core/text/block.hpp"

#include <algorithm>
#include <utility>

#include "core/text/grids.hpp"
#include "core/text/layout.hpp"
#include "core/text/tables.hpp"

namespace sudoku {
namespace {

/// Room for two of the largest grid with a line for each cell.
constexpr int kMostRuns = 2 * kMaxCells + 50;
constexpr int kMostCells = kMaxLineLength;

void undo_layout(Runs& rows) {
  join_wrapped_lists(rows);
  fill_frames(rows);
  remove_rules(rows);
  pad_tabbed_rows(rows);
  remove_labels(rows);
  remove_spare_columns(rows);
}

/// Of a block that goes on, drops the last table, which more rows may yet belong to.
void keep_settled_tables(std::vector<Table>& tables) {
  if (tables.empty()) return;
  const Table last = tables.back();
  tables.pop_back();
  // With no end to the rows in sight, they are taken to be grids one after another.
  const int width = usual_width(last);
  for (int row = 0; std::ssize(last) > kMaxCells && row + 2 * width <= std::ssize(last);
       row += width) {
    tables.push_back(last.subspan(row, width));
  }
}

}  // namespace

void Block::add(Run run, Pairing& out) {
  run.index = static_cast<int>(runs_.size());
  cell_count_ += run.width() + static_cast<int>(run.bars.size());
  runs_.push_back(std::move(run));
  if (std::ssize(runs_) >= kMostRuns || cell_count_ >= kMostCells) pass_on(true, out);
}

void Block::skip(int line) {
  if (skipped_line_ == 0 || line < skipped_line_) skipped_line_ = line;
}

int Block::take_skipped_line() { return std::exchange(skipped_line_, 0); }

void Block::pass_on(bool keep_tail, Pairing& out) {
  if (runs_.empty()) return;
  Runs tail = keep_tail ? runs_ : Runs{};
  Runs rows = std::exchange(runs_, {});
  cell_count_ = 0;
  undo_layout(rows);
  std::vector<Table> tables = find_tables(rows, options_);
  if (keep_tail) {
    const std::vector<Table> all = tables;
    keep_settled_tables(tables);
    // Reading a long tail again and again would not take linear time.
    if (tables.empty() || 2 * tables.back().back().index < std::ssize(tail)) {
      tables = all;
      tail.clear();
    }
  }

  const Run* next = rows.data();
  for (const Table table : tables) {
    if (table.data() != next) skip(next->start.line);
    pass_on(table, out);
    next = table.data() + table.size();
  }
  if (tail.empty() && next != rows.data() + rows.size()) skip(next->start.line);
  for (Run& run : tail) {
    if (run.index > tables.back().back().index) add(std::move(run), out);
  }
}

void Block::pass_on(Rows table, Pairing& out) {
  const Run& first = table[0];
  const bool is_whole = table.size() == 1 && (first.is_whole_grid || first.width() >= 14);
  Record record = is_whole ? read_whole_grid(first, options_) : read_rows(table, options_);
  if (skipped_line_ <= record.last_line) note_skipped_text(take_skipped_line(), record);
  out.add(std::move(record), first.columns);
}

void note_skipped_text(int line, Record& record) {
  if (line == 0 || std::ranges::count(record.notes, NoteCode::kSkippedText, &Note::code) != 0)
    return;
  record.note(NoteCode::kSkippedText, "Text that is not part of a grid was skipped, from line {}.",
              {line});
}

}  // namespace sudoku
