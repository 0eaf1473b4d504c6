#pragma once

// The reader of the small build. It reads what the Reader would, or else gives kNoGrid.

#include <optional>

#include "core/text/decoding/decoder.hpp"
#include "core/text/records/read_options.hpp"
#include "core/text/table/row.hpp"

namespace sudoku::detail {

/// Cells with nothing, spaces or commas between them. Nothing for any other line.
std::optional<Row> split_plain_row(Text line, int line_number);

/// One grid in such lines.
Record read_plain_text(Bytes text, const ReadOptions& options);

/// The record for input that only the whole reader can judge.
Record refuse_as_not_plain();

}  // namespace sudoku::detail
