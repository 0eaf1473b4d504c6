#pragma once

#include <cstdint>

#include "core/text/containers/container.hpp"
#include "core/text/containers/csv_header.hpp"

namespace sudoku::detail {

enum class Evidence : std::uint8_t { kDataSet, kProse, kNotYetKnown };

/// Whether the lines from `rows` on are those of a data set under `header`. "Solution" is as often
/// a title above nine rows of cells, and "Try this puzzle, Ann" a sentence.
///
/// For prose, `rows` is moved on past the lines that need not be tried as headers in their turn.
Evidence weigh_rows(const CsvHeader& header, const char*& rows, const Offer& offer);

}  // namespace sudoku::detail
