#pragma once

#include "core/text/records/record.hpp"

namespace sudoku::detail {

/// A 9×9 in the digits 0 to 8 reads as one that lacks just its 9s. Whether a record looks so.
bool lacks_highest_value(const Record& record);

/// For such a record whose text has zeros.
void note_zero_based(Record& record);

}  // namespace sudoku::detail
