#pragma once

#include <span>

#include "core/text/arrays/arrays.hpp"

namespace sudoku::detail {

using Elements = std::span<const Element>;

/// Reads elements that are all cells, or all rows. A row is a list or a string.
[[nodiscard]] Record read_elements(Elements elements, const ReadOptions& options,
                                   RowSplitter split_row);

}  // namespace sudoku::detail
