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
  const int count = static_cast<int>(on_line_.size());
  if (count == 2 || (columns_.may_repeat && count % 2 == 0)) {
    const int puzzle = columns_.solution_first ? 1 : 0;
    for (int i = 0; i < count; i += 2) {
      emit(join(on_line_[i + puzzle], std::move(on_line_[i + 1 - puzzle]), on_line_[i].start));
    }
  } else if (columns_.has_pairs && count != 0) {
    // An answer must not pass without its puzzle, nor a puzzle without its answer.
    on_line_[0].refuse(count == 1 ? ErrorCode::kMissingGrid : ErrorCode::kSeveralRecords,
                       on_line_[0].start,
                       "This line has {} grid{s}; it needs a puzzle and its solution.", {count});
    emit(std::move(on_line_[0]));
  } else {
    for (Record& record : on_line_) emit(std::move(record));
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
