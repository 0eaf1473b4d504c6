#pragma once

namespace sudoku {

/// When a search must give up. The core does no I/O, so the caller supplies the clock.
///
/// Time counts from the first call to `expired`. Searches poll about every 0.1 ms of work, so an
/// easy puzzle never pays for reading the clock.
class Deadline {
 public:
  /// Milliseconds from any fixed moment.
  using Clock = double (*)();

  /// A deadline that never comes.
  Deadline() = default;
  Deadline(Clock clock, double budget_ms) : clock_(clock), budget_ms_(budget_ms) {}

  /// Once true, it stays true.
  bool expired() {
    if (clock_ == nullptr || expired_) return expired_;
    const double now = clock_();
    if (!started_) start_ = now;
    started_ = true;
    expired_ = now - start_ >= budget_ms_;
    return expired_;
  }

 private:
  Clock clock_ = nullptr;
  double budget_ms_ = 0;
  double start_ = 0;
  bool started_ = false;
  bool expired_ = false;
};

}  // namespace sudoku
