#include "core/text/pairing.hpp"

#include <utility>

namespace sudoku {
namespace {

bool is_lone_grid(const Record& record) { return !record.error && !record.puzzle; }

Record join(const Record& puzzle, Record answer, Place start) {
  answer.take_puzzle(puzzle);
  answer.start = start;
  return answer;
}

}  // namespace

void Pairing::add(Record grid, Columns columns) {
  if (!on_line_.empty() && grid.start.line != on_line_[0].start.line) end_line();
  columns_ = columns;
  const bool leaves_line = grid.last_line != grid.start.line;
  if (leaves_line) {
    columns_ = {};
    end_line();
  }
  on_line_.push_back(std::move(grid));
  if (leaves_line) end_line();
}

void Pairing::end_line() {
  if (on_line_.size() == 2) {
    const int puzzle = columns_.solution_first ? 1 : 0;
    emit(join(on_line_[puzzle], std::move(on_line_[1 - puzzle]), on_line_[0].start));
    on_line_.clear();
  }
  for (Record& record : on_line_) {
    // An answer whose puzzle is lost must not pass as solved.
    if (on_line_.size() == 1 && columns_.has_pairs && !record.error && record.grid.is_full()) {
      record.refuse(ErrorCode::kMissingGrid, record.start,
                    "This line should have a puzzle and its solution, but has only one grid.");
    }
    emit(std::move(record));
  }
  on_line_.clear();
}

void Pairing::emit(Record record) {
  if (!is_flowing()) ++record_count_;
  done_.push_back(std::move(record));
}

void Pairing::finish() {
  end_line();
  is_finished_ = true;
  if (record_count_ != 2 || !is_lone_grid(done_[0]) || !is_lone_grid(done_[1])) return;
  const Grid& first = done_[0].grid;
  const Grid& second = done_[1].grid;
  if (first.is_full() || !second.is_full() || first.size != second.size) return;
  const int answer_line = done_[1].start.line;
  done_[0] = join(done_[0], std::move(done_[1]), done_[0].start);
  done_.pop_back();
  done_[0].note(
      NoteCode::kPaired,
      "The grid on line {} was taken as the puzzle, and the one on line {} as its answer.",
      {done_[0].start.line, answer_line});
}

void Pairing::take(std::vector<Record>& out, bool all) {
  if (!is_flowing() && !is_finished_) return;
  const int count = static_cast<int>(done_.size()) - (all || done_.empty() ? 0 : 1);
  for (int i = 0; i < count; ++i) out.push_back(std::move(done_[i]));
  done_.erase(done_.begin(), done_.begin() + count);
}

}  // namespace sudoku
