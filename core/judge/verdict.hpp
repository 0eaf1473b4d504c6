#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/check/violations.hpp"
#include "core/judge/searches.hpp"
#include "core/search/common/deadline.hpp"
#include "core/text/records/record.hpp"

namespace sudoku::detail {

enum class RecordStatus : std::uint8_t {
  kSolved,
  kUnique,
  kIncomplete,
  kInvalid,
  kUnreadable,
  kUnsolvable,
  kMultiple,
  kUndecided,
  /// It keeps the rules that are known, and there are others.
  kUnconfirmed,
};
inline constexpr int kRecordStatusCount = static_cast<int>(RecordStatus::kUnconfirmed) + 1;

/// The stable name of a status, such as "solved".
const char* name_of(RecordStatus status);

struct Verdict {
  RecordStatus status = RecordStatus::kUnreadable;
  std::vector<Violation> violations;
  std::vector<LostMark> lost_marks;

  bool passes() const { return status == RecordStatus::kSolved || status == RecordStatus::kUnique; }
};

/// Solved, unconfirmed, incomplete or invalid.
Verdict judge(const Record& record, const Rules& rules);

/// A lone puzzle must have exactly one solution. A pair must also be solved.
Verdict judge_uniqueness(const Record& record, const Rules& rules, Deadline& deadline);

int count_kept_givens(const Record& record);

/// Whether an answer changes so many givens that it must be the answer to another puzzle.
bool is_misplaced(const Record& record);

/// Why a record fails, in a few sentences.
std::string describe(const Verdict& verdict, const Record& record);

}  // namespace sudoku::detail
