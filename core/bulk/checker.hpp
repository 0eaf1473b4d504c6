#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "core/bulk/verdict.hpp"
#include "core/options.hpp"
#include "core/search/deadline.hpp"
#include "core/text/reader.hpp"

namespace sudoku {

/// Judges every record of a text of any length, a little at a time, in bounded memory.
class Checker {
 public:
  struct Settings {
    bool unique = false;
    bool reports_passes = false;
    bool reports_failures = false;
    /// Null for no time limits.
    Deadline::Clock clock = nullptr;
    double timeout_ms = 0;
  };

  /// Hears of the records that the settings ask for, in order. `index` counts from 0 in each step.
  class Listener {
   public:
    virtual void on_pass(int index, int line, RecordStatus status) = 0;
    virtual void on_failure(int index, const Verdict& verdict, const Record& record) = 0;

   protected:
    ~Listener() = default;
  };

  struct Step {
    std::size_t bytes_read = 0;
    int records = 0;
    std::array<int, kRecordStatusCount> counts{};
  };

  Checker(Options options, Settings settings);

  /// Reads and judges `bytes`, or only their start if searches take more than a few milliseconds.
  /// Pass the rest to the next step.
  Step step(Bytes bytes, Listener& listener);
  /// Ends the text. Then take steps with no bytes while `has_work`.
  void finish() { reader_.finish(waiting_); }
  bool has_work() const { return next_waiting_ < waiting_.size(); }

 private:
  /// Returns how many bytes it read.
  std::size_t read_plain_lines(Bytes bytes);

  void judge_waiting_records();
  void judge_record(Record& record);
  void count_pass(int line_number, RecordStatus status);

  Options options_;
  Settings settings_;
  Reader reader_;
  std::vector<Record> waiting_;
  std::size_t next_waiting_ = 0;

  // For the step under way.
  Step step_;
  Listener* listener_ = nullptr;
  Deadline pause_;
  bool must_pause_ = false;
};

}  // namespace sudoku
