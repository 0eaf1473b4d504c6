#pragma once

// The verdict on one record of a stream, and the report that explains it.

#include "core/rules/rules.hpp"
#include "core/search/common/deadline.hpp"
#include "core/text/records/record.hpp"
#include "sudoku/checker.hpp"

namespace sudoku::detail {

using RecordStatus = RecordReport::Status;

constexpr bool passes(RecordStatus status) {
  return status == RecordStatus::kSolved || status == RecordStatus::kUnique;
}

/// With `unique`, a lone puzzle must have exactly one solution, and a pair must also be solved.
[[nodiscard]] RecordStatus judge_record(const Record& record, const Rules& rules, bool unique,
                                        Deadline& deadline);

/// The report of a record that could not be read.
[[nodiscard]] RecordReport report_unreadable(const Record& record);

/// The report of any other, with as much as `options` ask for.
[[nodiscard]] RecordReport report_on(const Record& record, const Rules& rules, RecordStatus status,
                                     const CheckOptions& options, Deadline& deadline);

}  // namespace sudoku::detail
