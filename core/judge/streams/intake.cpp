#include "core/judge/streams/intake.hpp"

#include <utility>

namespace sudoku::detail {
namespace {

bool is_lone_puzzle(const Record& record) {
  return !record.error && !record.puzzle && !record.grid.is_full();
}

/// A printed solution may have lost a digit or two on its way to print.
bool is_nearly_full(const Grid& grid) { return grid.empty_count() <= grid.size / 2; }

bool could_answer(const Record& record, const Record& puzzle) {
  return !record.error && !record.puzzle && !record.info && record.grid.size == puzzle.grid.size &&
         (record.grid.is_full() || (is_nearly_full(record.grid) && !is_nearly_full(puzzle.grid)));
}

/// A source with nothing in it still has a record, which says so.
bool is_nothing(const Record& record) {
  return record.error && record.error->code == ErrorCode::kEmptyInput && !record.is_item;
}

}  // namespace

Intake::Intake(ReadOptions options, Pairing pairing) : pairing_(pairing) {
  if (pairing == Pairing::kSecondSource) {
    options.pairs_two_grids = false;
    ReadOptions of_answers = options;
    of_answers.fields = {{.answer = std::exchange(options.fields.answer, std::nullopt)}};
    answers_ = std::make_unique<Feed>(of_answers);
  }
  source_ = std::make_unique<Feed>(options);
}

Feed* Intake::waiting_feed() const {
  const bool is_answers_turn = answers_ && (held_ || source_->is_finished());
  Feed* const feed = (is_answers_turn ? answers_ : source_).get();
  return feed->is_finished() ? nullptr : feed;
}

Record* Intake::next_pair() {
  if (answers_) return next_with_second_source();
  // Each item of a list is a record.
  return source_->has_items() ? source_->next() : next_with_following();
}

Record* Intake::next_with_following() {
  for (;;) {
    if (held_ && !is_lone_puzzle(*held_)) return release();
    const Record* const record = source_->next();
    if (record == nullptr) return held_ && source_->is_finished() ? release() : nullptr;
    if (held_ && could_answer(*record, *held_)) {
      // A grid with gaps is taken for an answer only in a source that is known to hold answers.
      if (record->grid.is_full() || pair_count_ > 0) return join(*record);
      doubtful_line_ = record->start.line;
    }
    Record* const earlier = held_ ? release() : nullptr;
    held_ = *record;
    if (earlier != nullptr) return earlier;
  }
}

Record* Intake::next_with_second_source() {
  if (const Record* const puzzle = held_ ? nullptr : source_->next()) held_ = *puzzle;
  if (!held_ && !source_->is_finished()) return nullptr;
  Record* const answer = answers_->next();
  if (answer == nullptr) {
    if (!held_ || !answers_->is_finished()) return nullptr;
    held_->refuse(ErrorCode::kMissingGrid, held_->start,
                  "This puzzle has no answer: the answers end after {actual}.", {pair_count_});
    return release();
  }

  if (!held_) {
    answer->refuse(ErrorCode::kMissingGrid, answer->start,
                   "This answer has no puzzle: the puzzles end after {actual}.", {pair_count_});
  }
  if (answer->error) {
    answer->error->input = Error::Input::kAnswers;
    answer->error->prepend("In the answers: ");
  }
  if (!held_) return answer;
  return join(*answer);
}

Record* Intake::join(const Record& answer) {
  Record& puzzle = *held_;
  if (!is_nothing(puzzle) && !is_nothing(answer)) ++pair_count_;
  if (puzzle.puzzle) puzzle.grid = *puzzle.puzzle;
  if (puzzle.puzzle_box) puzzle.box = puzzle.puzzle_box;
  released_ = answer;
  released_.start = puzzle.start;
  released_.is_item = answer.is_item || puzzle.is_item;
  released_.id = puzzle.id;
  released_.title = puzzle.title;
  released_.take_puzzle(puzzle);
  held_.reset();
  return &released_;
}

Record* Intake::release() {
  released_ = std::move(*held_);
  held_.reset();
  return &released_;
}

}  // namespace sudoku::detail
