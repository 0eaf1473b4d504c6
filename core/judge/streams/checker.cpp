#include "core/judge/streams/checker.hpp"

#include <utility>

#include "core/check/classic_check.hpp"

namespace sudoku::detail {
namespace {

/// About one frame of a page.
constexpr double kStepMs = 12;

/// Reading the clock costs about as much as checking a grid.
constexpr int kRecordsPerReading = 64;

bool is_plainly_solved(const Record& record) {
  const Value* const cells = record.grid.values.data();
  return !record.error && !record.info && record.grid.size == kClassicSize &&
         is_classic_solved(cells) &&
         (!record.puzzle || keeps_classic_givens(cells, record.puzzle->values.data()));
}

ReadOptions reading_for(ReadOptions options, const Checker::Settings& settings) {
  options.fields.wants_title = settings.vets;
  return options;
}

Pairing pairing_for(const Checker::Settings& settings) {
  if (settings.has_answers) return Pairing::kSecondSource;
  return settings.vets ? Pairing::kFollowing : Pairing::kNone;
}

}  // namespace

Checker::Checker(Options options, Settings settings)
    : options_(std::move(options)),
      settings_(settings),
      intake_(reading_for(options_.reading(), settings), pairing_for(settings)) {
  settings_.unique = settings.unique || settings.vets;
}

Checker::Step Checker::step(Listener& listener) {
  Step step;
  Deadline pause(settings_.clock, kStepMs);
  pause.expired();
  const bool is_classic = options_.is_classic() && !settings_.unique;
  const bool may_search = settings_.unique || settings_.has_answers;
  for (;;) {
    Record* const record = intake_.next();
    has_work_ = record != nullptr;
    if (!has_work_) break;
    const int index = step.records++;
    if (is_classic && is_plainly_solved(*record)) {
      ++step.counts[static_cast<int>(RecordStatus::kSolved)];
      if (settings_.reports_passes) listener.on_record(index, {*record, {RecordStatus::kSolved}});
      if (step.records % (16 * kRecordsPerReading) == 0 && pause.expired()) break;
      continue;
    }
    judge_record(*record, step, listener);
    if ((may_search || step.records % kRecordsPerReading == 0) && pause.expired()) break;
  }
  return step;
}

void Checker::judge_record(Record& record, Step& step, Listener& listener) {
  Finding finding{record};
  Verdict& verdict = finding.verdict;
  const Rules* const rules = options_.apply(record);
  Deadline deadline(settings_.clock, settings_.timeout_ms);
  if (rules != nullptr)
    verdict = settings_.unique ? judge_uniqueness(record, *rules, deadline) : judge(record, *rules);
  ++step.counts[static_cast<int>(verdict.status)];
  if (verdict.status == RecordStatus::kUnique && step.full_grid_line == 0 &&
      (record.puzzle_or_grid().is_full() || record.start.line == intake_.doubtful_line())) {
    step.full_grid_line = record.start.line;
  }
  if (!(verdict.passes() ? settings_.reports_passes : settings_.reports_failures)) return;

  if (rules != nullptr && !verdict.passes()) {
    if (auto lost = find_lost_marks(record, *rules, deadline))
      verdict.lost_marks = std::move(*lost);
  }
  if (rules == nullptr || !(settings_.vets || settings_.has_answers))
    return listener.on_record(step.records - 1, finding);

  Vetting vetting;
  std::string signature;
  finding.vetting = &vetting;
  vet_answer(record, verdict, *rules, deadline, vetting);
  if (settings_.vets) {
    vet_puzzle(record, verdict, *rules, deadline, vetting);
    signature = signature_of(record, *rules);
    finding.signature = &signature;
  }
  listener.on_record(step.records - 1, finding);
}

}  // namespace sudoku::detail
