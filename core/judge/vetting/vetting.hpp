#pragma once

// What an editor wants to know of a puzzle, beyond the verdict.

#include <string>

#include "core/rules/rules.hpp"
#include "core/search/common/deadline.hpp"
#include "core/text/records/record.hpp"
#include "sudoku/checker.hpp"

namespace sudoku::detail {

/// Finds all but the signature and the duplicate. `status` is the record's verdict.
[[nodiscard]] Vetting vet_puzzle(const Record& record, RecordReport::Status status,
                                 const Rules& rules, Deadline& deadline);

/// Sentences that say where a puzzle goes wrong, each after a space.
[[nodiscard]] std::string describe(const Vetting& vetting, int size);

/// A text that two puzzles share exactly if they are the same: see docs/vetting.md.
[[nodiscard]] std::string signature_of(const Record& record, const Rules& rules);

}  // namespace sudoku::detail
