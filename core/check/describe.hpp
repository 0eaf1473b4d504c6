#pragma once

// Findings as sentences for a player, with values written in the record's own alphabet.

#include <span>
#include <string>

#include "core/check/violations.hpp"
#include "core/judge/searches.hpp"
#include "core/text/records/record.hpp"

namespace sudoku::detail {

/// "Row 4 has two 7s, at r4c2 and r4c9, and no 3.", for each violation.
std::string describe(std::span<const Violation> violations, const Record& record);

/// "r5c5 is 7; it should be 5.", for each fix that is certain. Any other is worded as a guess.
std::string describe(const Mistakes& mistakes, const Record& record);

/// " The marks of r1c2 lack its true value, 5.", for each.
std::string describe(std::span<const LostMark> lost_marks, const Record& record);

/// "Change r5c5 from 7 to 5.", which makes no claim that this is right.
std::string describe_changes(std::span<const Fix> fixes, const Record& record);

}  // namespace sudoku::detail
