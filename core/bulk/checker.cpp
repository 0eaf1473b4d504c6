#include "core/bulk/checker.hpp"

#include <utility>

#include "core/check/classic_check.hpp"
#include "core/text/plain_line.hpp"

namespace sudoku {
namespace {

/// About one frame of a page.
constexpr double kStepMs = 12;

}  // namespace

Checker::Checker(Options options, Settings settings)
    : options_(std::move(options)), settings_(settings), reader_(options_.reading()) {}

Checker::Step Checker::step(Bytes bytes, Listener& listener) {
  step_ = {};
  listener_ = &listener;
  pause_ = Deadline(settings_.clock, kStepMs);
  must_pause_ = pause_.expired();
  judge_waiting_records();
  while (!must_pause_ && step_.bytes_read < bytes.size()) {
    if (options_.reading().allows_plain_text() && reader_.settle(waiting_)) {
      judge_waiting_records();
      if (!must_pause_) step_.bytes_read += read_plain_lines(bytes.subspan(step_.bytes_read));
    }
    if (!must_pause_)
      step_.bytes_read += reader_.read_to_line_end(bytes.subspan(step_.bytes_read), waiting_);
    judge_waiting_records();
  }
  return step_;
}

std::size_t Checker::read_plain_lines(Bytes bytes) {
  const Columns header = reader_.header();
  const bool is_classic = options_.is_classic() && !settings_.unique;
  const int first_line = reader_.line_number();
  int line_number = first_line;
  std::size_t length = 0;
  for (PlainLine line; !must_pause_ && read_plain_line(bytes.subspan(length), header, line);
       ++line_number) {
    length += line.length;
    const Value* answer = line.answer().data();
    if (is_classic && is_classic_solved(answer) &&
        (line.puzzle() == nullptr || keeps_classic_givens(answer, line.puzzle()->data()))) {
      count_pass(line_number, RecordStatus::kSolved);
    } else {
      Record record = record_of(line, line_number);
      judge_record(record);
    }
  }
  if (length != 0) reader_.skip_lines(line_number - first_line);
  return length;
}

void Checker::judge_waiting_records() {
  while (!must_pause_ && has_work()) judge_record(waiting_[next_waiting_++]);
  if (has_work()) return;
  waiting_.clear();
  next_waiting_ = 0;
}

void Checker::judge_record(Record& record) {
  Verdict verdict;
  if (const Rules* rules = options_.apply(record)) {
    Deadline deadline(settings_.clock, settings_.timeout_ms);
    verdict = settings_.unique ? judge_uniqueness(record, *rules, deadline) : judge(record, *rules);
  }
  // Reading the clock costs about as much as checking a grid.
  constexpr int kRecordsPerReading = 64;
  if (settings_.unique || step_.records % kRecordsPerReading == 0) must_pause_ = pause_.expired();
  if (verdict.passes()) {
    count_pass(record.start.line, verdict.status);
    return;
  }
  if (settings_.reports_failures) listener_->on_failure(step_.records, verdict, record);
  ++step_.records;
  ++step_.counts[static_cast<int>(verdict.status)];
}

void Checker::count_pass(int line_number, RecordStatus status) {
  if (settings_.reports_passes) listener_->on_pass(step_.records, line_number, status);
  ++step_.records;
  ++step_.counts[static_cast<int>(status)];
}

}  // namespace sudoku
