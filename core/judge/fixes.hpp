#pragma once

// Fixes as sentences for a player, with values written in the record's own alphabet.

#include <span>
#include <string>

#include "core/search/mistakes.hpp"
#include "core/text/records/record.hpp"

namespace sudoku::detail {

/// "r5c5 is 7; it should be 5.", for each fix that is certain. Any other is worded as a guess.
[[nodiscard]] std::string describe(const Mistakes& mistakes, const Record& record);

/// "Change r5c5 from 7 to 5.", which makes no claim that this is right.
[[nodiscard]] std::string describe_changes(std::span<const Fix> fixes, const Record& record);

}  // namespace sudoku::detail
