#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/judge/streams/feed.hpp"

namespace sudoku::detail {

/// Where the answers to a source's puzzles are, if they are not beside them.
enum class Pairing : std::uint8_t {
  kNone,
  /// A grid that is full, or nearly, is the answer to the puzzle just before or after it.
  kNeighbours,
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
  /// With a second source, the solution that the last record's puzzle also had beside it, if any.
  std::optional<Record>& own_solution() { return own_solution_; }

 private:
  Record* next_pair();
  Record* next_with_neighbour();
  Record* next_with_second_source();
  Record* join(const Record& puzzle, const Record& answer);
  Record* release();

  Pairing pairing_;
  std::unique_ptr<Feed> source_;
  std::unique_ptr<Feed> answers_;
  /// A record of the source that waits for what comes next.
  std::optional<Record> held_;
  Record released_;
  std::optional<Record> own_solution_;
  /// The puzzles' fields with that of the answers, where both sources are data sets.
  std::shared_ptr<const sudoku::Fields> joint_roles_;
  int pair_count_ = 0;
};

}  // namespace sudoku::detail
