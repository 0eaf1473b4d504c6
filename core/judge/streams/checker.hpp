#pragma once

#include <array>

#include "core/judge/settings.hpp"
#include "core/judge/streams/intake.hpp"
#include "core/judge/verdict.hpp"
#include "core/judge/vetting/vetting.hpp"
#include "core/search/common/deadline.hpp"

namespace sudoku::detail {

/// Judges every record of a text of any length, a little at a time, in bounded memory.
class Checker {
 public:
  struct Settings {
    bool unique = false;
    bool reports_passes = false;
    bool reports_failures = false;
    /// The answers come from a second source.
    bool has_answers = false;
    /// Each puzzle is vetted for print. It implies `unique`.
    bool vets = false;
    /// Null for no time limits.
    Deadline::Clock clock = nullptr;
    double timeout_ms = 0;
  };

  /// A record with all that was found of it.
  struct Finding {
    const Record& record;
    Verdict verdict;
    /// Null unless the settings ask for answers or for vetting, and the record could be read.
    const Vetting* vetting = nullptr;
    /// Null unless they ask for vetting.
    const std::string* signature = nullptr;
  };

  /// Hears of the records that the settings ask for, in order. `index` counts from 0 in each step.
  class Listener {
   public:
    virtual void on_record(int index, const Finding& finding) = 0;

   protected:
    ~Listener() = default;
  };

  struct Step {
    int records = 0;
    std::array<int, kRecordStatusCount> counts{};
    /// The line of the first grid that looks like a solution but passed as a unique puzzle, or 0.
    int full_grid_line = 0;

    int passed() const {
      return counts[static_cast<int>(RecordStatus::kSolved)] +
             counts[static_cast<int>(RecordStatus::kUnique)];
    }
  };

  Checker(Options options, Settings settings);

  /// Judges the records that have come, or only the first if that takes more than a few
  /// milliseconds. Take steps while `has_work`, and then add to the intake's hungry feed.
  Step step(Listener& listener);
  bool has_work() const { return has_work_; }
  const Intake& intake() const { return intake_; }

 private:
  void judge_record(Record& record, Step& step, Listener& listener);

  Options options_;
  Settings settings_;
  Intake intake_;
  bool has_work_ = false;
};

}  // namespace sudoku::detail
