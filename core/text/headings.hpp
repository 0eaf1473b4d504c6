#pragma once

#include <optional>
#include <span>

#include "core/text/run.hpp"
#include "core/text/tokens.hpp"

namespace sudoku {

/// The first line of a table of grids, such as `id,puzzle,solution` or `id,answer`.
struct Header {
  Columns columns;
  char32_t delimiter = 0;
  int delimiter_count = 0;

  /// Whether a line is another row of the table, and no comment.
  bool has_same_fields(Text line) const;
};

std::optional<Header> read_header(Text line, std::span<const Token> tokens);

/// What a line says if it has keys such as `"solution": …, "puzzle": …`.
std::optional<Columns> read_keys(std::span<const Token> tokens);

}  // namespace sudoku
