#pragma once

namespace sudoku::detail {

/// When a search must give up. The core does no I/O, so the caller supplies the clock.
///
/// Time counts from the first call to `expired`. Searches poll about every 0.1 ms of work, so an
/// easy puzzle never pays for reading the clock. While the clock stands still, as it does during a
/// call in an edge runtime, each poll counts as that much time.
class Deadline {
 public:
  /// Milliseconds from any fixed moment.
  using Clock = double (*)();

  /// A deadline that never comes.
  Deadline() = default;
  Deadline(Clock clock, double budget_ms) : clock_(clock), budget_ms_(budget_ms) {}
  /// A deadline for one search's turn, which expires with `whole` or after `polls` polls. Counting
  /// polls and not time keeps the course of a search the same on every machine.
  Deadline(Deadline& whole, int polls) : whole_(&whole), polls_left_(polls) {}

  /// What `expired` has found so far, without a look at the clock.
  bool has_expired() const { return expired_ || (whole_ != nullptr && whole_->has_expired()); }

  /// Polls the deadline. Once it has returned true, it always does.
  bool expired() {
    if (whole_ != nullptr && !expired_) expired_ = whole_->expired() || --polls_left_ <= 0;
    if (clock_ == nullptr || expired_) return expired_;
    const double now = clock_();
    if (!started_) start_ = now;
    idle_polls_ = started_ && now == last_reading_ ? idle_polls_ + 1 : 0;
    started_ = true;
    last_reading_ = now;
    expired_ = now - start_ + idle_polls_ * kMsPerPoll >= budget_ms_;
    return expired_;
  }

 private:
  static constexpr double kMsPerPoll = 0.1;

  Clock clock_ = nullptr;
  double budget_ms_ = 0;
  double start_ = 0;
  double last_reading_ = 0;
  /// How many polls in a row have found the clock where it was.
  double idle_polls_ = 0;
  Deadline* whole_ = nullptr;
  int polls_left_ = 0;
  bool started_ = false;
  bool expired_ = false;
};

/// Counts the steps of a search, and polls its deadline once in a while.
class Pace {
 public:
  explicit Pace(Deadline& deadline)
      : deadline_(deadline), steps_(deadline.has_expired() ? kStepsPerPoll : 0) {}

  /// A step is about as much as looking at one cell, literal or watch.
  void add(int steps) { steps_ += steps; }

  bool must_stop() {
    if (steps_ < kStepsPerPoll) return false;
    const bool expired = deadline_.expired();
    steps_ = expired ? kStepsPerPoll : 0;
    return expired;
  }

 private:
  /// This many steps take about 0.1 ms.
  static constexpr int kStepsPerPoll = 5000;

  Deadline& deadline_;
  int steps_;
};

}  // namespace sudoku::detail
