#pragma once

#include "core/alphabet.hpp"
#include "core/text/fields.hpp"
#include "core/text/run.hpp"

namespace sudoku {

/// Appends the runs of cells in a span, and returns how many of its words are something else.
int read_span(const Span& span, const Alphabet& alphabet, Runs& runs);

}  // namespace sudoku
