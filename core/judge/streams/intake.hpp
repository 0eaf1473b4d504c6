#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/judge/streams/feed.hpp"

namespace sudoku::detail {

/// Where the answers to a source's puzzles are, if they are not beside them.
enum class Pairing : std::uint8_t {
  kNone,
  /// A full grid that follows an unfinished one is its answer.
  kFollowing,
  /// In a second source, in the same order.
  kSecondSource,
};

/// Hands out the records that are to be judged, with each puzzle joined to its answer.
class Intake {
 public:
  Intake(ReadOptions options, Pairing pairing);

  /// As `Feed::next`.
  Record* next() { return pairing_ == Pairing::kNone ? source_->next() : next_pair(); }

  /// After a null from `next`, the feed that needs more, or null if all has been handed out.
  Feed* waiting_feed() const;
  bool wants_answers() const { return answers_ && waiting_feed() == answers_.get(); }
  /// The line of the latest grid that was left as a puzzle, though it could be an answer with gaps.
  int doubtful_line() const { return doubtful_line_; }

 private:
  Record* next_pair();
  Record* next_with_following();
  Record* next_with_second_source();
  Record* join(const Record& answer);
  Record* release();

  Pairing pairing_;
  std::unique_ptr<Feed> source_;
  std::unique_ptr<Feed> answers_;
  /// A record of the source that waits for what comes next.
  std::optional<Record> held_;
  Record released_;
  int pair_count_ = 0;
  int doubtful_line_ = 0;
};

}  // namespace sudoku::detail
