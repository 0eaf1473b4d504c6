#include "core/text/containers/list.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace sudoku::detail {
namespace {

using Next = ShortLine::Next;

void refuse_cut_puzzle(Record& record) {
  record.refuse(ErrorCode::kCellCount, {record.start.line, 1},
                "The puzzle before this answer is missing, cut short or not readable.");
}

void note_possible_stub(Record& record) {
  record.note(NoteCode::kSkippedText,
              "The field before the grid on line {} was taken for an id. If it is a puzzle that "
              "was cut short, the answer has not been checked against it.",
              {record.start.line});
}

}  // namespace

void List::add_grids(std::span<Record> grids, const LineFacts& facts) {
  const int line = grids[0].start.line;
  // A grid that continues on later lines is never paired with the others on this line.
  const bool leaves_line = grids.back().last_line != line;
  const std::span on_line = grids.first(grids.size() - (leaves_line ? 1 : 0));
  if (on_line.size() == 1 && !facts.has_both_keys) {
    add_lone_grid(std::move(on_line[0]), facts);
  } else if (!on_line.empty()) {
    count_line(on_line.size() == 2 ? Lead::kPuzzle : Lead::kOther, line, facts.delimiters);
    add_pairs(on_line, facts);
  }
  if (!leaves_line) return;
  interrupt();
  records_.push_back(std::move(grids.back()));
}

void List::add_pairs(std::span<Record> grids, const LineFacts& facts) {
  const int count = static_cast<int>(grids.size());
  const bool promises_pairs = facts.has_both_keys && facts.is_code;
  const auto links =
      std::ranges::count_if(grids, [](const Record& grid) { return grid.info != nullptr; });
  if (links > 0 && links < count && count > 2) {
    // It is unclear which grid the link's rules are for, and none may pass by the classic rules
    // alone.
    grids[0].refuse(ErrorCode::kSeveralRecords, grids[0].start,
                    "This line has a link and {actual} more grid{s}; it needs one.", {count - 1});
    records_.push_back(std::move(grids[0]));
  } else if (links != count && (count == 2 || (promises_pairs && count % 2 == 0))) {
    const int puzzle = (links > 0 ? grids[1].info != nullptr : facts.has_answer_first) ? 1 : 0;
    for (int i = 0; i < count; i += 2) {
      const Place start = grids[i].start;
      Record& answer = records_.emplace_back(std::move(grids[i + 1 - puzzle]));
      answer.take_puzzle(grids[i + puzzle]);
      answer.start = start;
    }
  } else if (promises_pairs && links == 0) {
    // An answer must not pass without its puzzle, nor a puzzle without its answer.
    grids[0].refuse(count == 1 ? ErrorCode::kMissingGrid : ErrorCode::kSeveralRecords,
                    grids[0].start,
                    "This line has {actual} grid{s}; it needs a puzzle and its solution.", {count});
    records_.push_back(std::move(grids[0]));
  } else {
    for (Record& grid : grids) records_.push_back(std::move(grid));
  }
}

List::Lead List::lead_of(const LineFacts& facts, const Record& record) {
  const std::string_view stub = facts.stub;
  if (record.puzzle) return Lead::kPuzzle;
  if (stub.empty() || record.info || record.error || !record.grid.is_full()) return Lead::kOther;
  if (stub == " ") return Lead::kStub;
  const Likeness likeness = likeness_to_puzzle(stub, facts.is_stub_a_field, record.grid);
  if (stub == kOddPuzzle || likeness == Likeness::kStrong) return Lead::kLikelyStub;
  return likeness == Likeness::kSlight ? Lead::kPossibleStub : Lead::kNumber;
}

void List::add_lone_grid(Record record, const LineFacts& facts) {
  Lead lead = lead_of(facts, record);
  const bool has_stub = lead != Lead::kOther && lead != Lead::kPuzzle;
  // In a list whose lines start with ids, an id may look like the start of a puzzle by chance.
  if (has_stub && last_lead_ == Lead::kNumber) lead = Lead::kNumber;
  const Lead before = last_lead_;
  count_line(lead == Lead::kPossibleStub ? Lead::kNumber : lead, record.start.line,
             facts.delimiters);
  if (has_stub && before == Lead::kPuzzle) {
    refuse_cut_puzzle(record);
    last_lead_ = Lead::kPuzzle;
  } else if (has_stub && before != Lead::kNumber) {
    lead_doubt_ = {.index = records_.size(), .lead = lead};
  }
  records_.push_back(std::move(record));
}

void List::add_skipped(const LineFacts& facts) {
  const bool is_in_list = run_ > 0 && facts.line == last_line_ + 1;
  const bool has_same_fields = facts.delimiters == last_delimiters_;
  if (is_in_list && (facts.kind == LineFacts::Kind::kMissing ||
                     (facts.kind == LineFacts::Kind::kFields && has_same_fields))) {
    count_line(last_lead_, facts.line, last_delimiters_);
    add_fault(facts.line, ErrorCode::kMissingGrid, "This row has no grid.");
  } else if (facts.kind == LineFacts::Kind::kShort &&
             (is_in_list || run_ == 0 || facts.stub.size() > 3)) {
    settle_short_line(Next::kShortLine);
    short_line_doubt_ = {records_.size(), ShortLine(facts.stub, run_, run_follows_short_line_)};
    add_fault(facts.line, ErrorCode::kCellCount,
              "This line of the list is too short for a grid, and is no title or count.");
    settle_short_line(Next::kNotYetKnown);
    run_ = 0;
    run_follows_short_line_ = true;
  } else {
    interrupt();
  }
}

void List::add_fault(int line, ErrorCode code, const char* reason) {
  Record& record = records_.emplace_back(Record{.start = {line, 1}, .last_line = line});
  record.refuse(code, record.start, reason);
}

void List::interrupt() {
  settle_lead(Lead::kOther);
  settle_short_line(Next::kOther);
  run_ = 0;
  run_follows_short_line_ = false;
  last_lead_ = Lead::kOther;
}

void List::count_line(Lead lead, int line, int delimiters) {
  if (lead_doubt_) settle_lead(lead);
  if (short_line_doubt_) {
    ++short_line_doubt_->short_line->grids_after;
    settle_short_line(Next::kNotYetKnown);
  }
  run_ += run_ < std::numeric_limits<int>::max() ? 1 : 0;
  last_lead_ = lead;
  last_line_ = line;
  last_delimiters_ = delimiters;
}

void List::settle_lead(Lead next) {
  if (!lead_doubt_) return;
  if (next == Lead::kPuzzle || (lead_doubt_->lead == Lead::kLikelyStub && next != Lead::kNumber)) {
    refuse_cut_puzzle(records_[lead_doubt_->index]);
  } else if (lead_doubt_->lead == Lead::kPossibleStub && next != Lead::kNumber) {
    note_possible_stub(records_[lead_doubt_->index]);
  }
  lead_doubt_.reset();
}

void List::settle_short_line(Next next) {
  if (!short_line_doubt_) return;
  const ShortLine::Verdict verdict = short_line_doubt_->short_line->judge(next);
  if (verdict == ShortLine::Verdict::kNotYetKnown) return;
  const std::size_t index = std::exchange(short_line_doubt_, std::nullopt)->index;
  if (verdict == ShortLine::Verdict::kCutGrid) return;
  records_.erase(records_.begin() + index);
  if (lead_doubt_ && lead_doubt_->index > index) --lead_doubt_->index;
}

bool List::takes_plain_line(std::string_view line, int grid_offset, int delimiters, bool has_title,
                            const Record& record) {
  if (!is_empty()) return false;
  Lead lead = record.puzzle ? Lead::kPuzzle : Lead::kOther;
  if (!record.puzzle && grid_offset > 0 && !find_stub(line.substr(0, grid_offset)).empty() &&
      record.grid.is_full()) {
    if (last_lead_ != Lead::kNumber || has_title) return false;
    lead = Lead::kNumber;
  }
  if (has_title) interrupt();
  count_line(lead, record.start.line, delimiters);
  return true;
}

bool List::take(Record& record) {
  const auto waits = [&](const std::optional<Doubt>& doubt) {
    return doubt && doubt->index == next_;
  };
  if (is_empty() || waits(lead_doubt_) || waits(short_line_doubt_)) return false;
  record = std::move(records_[next_++]);
  if (2 * next_ < records_.size()) return true;
  records_.erase(records_.begin(), records_.begin() + next_);
  for (std::optional<Doubt>* doubt : {&lead_doubt_, &short_line_doubt_}) {
    if (*doubt) (*doubt)->index -= next_;
  }
  next_ = 0;
  return true;
}

}  // namespace sudoku::detail
