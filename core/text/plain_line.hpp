#pragma once

// The fast path for the lines of a data set. It reads what the Reader would, or nothing.

#include <array>

#include "core/text/plain_grid.hpp"
#include "core/text/run.hpp"

namespace sudoku {

struct PlainLine {
  /// With its ending.
  int length = 0;
  /// Of the first grid.
  int column = 0;
  bool has_other_words = false;
  /// In short words, which the Reader might join to a grid.
  int other_characters = 0;
  int grid_count = 0;
  std::array<ClassicCells, 2> grids;
  int answer_index = 0;

  const ClassicCells& answer() const { return grids[answer_index]; }
  /// Null for a lone grid.
  const ClassicCells* puzzle() const {
    return grid_count == 2 ? &grids[1 - answer_index] : nullptr;
  }
};

/// Reads the first line of `text`, if it is whole and holds one or two grids of 81 digits and dots,
/// among ids, ratings and other simple words. Any of them may be in double quotes.
/// Under a header that promises pairs, it must hold two.
bool read_plain_line(Bytes text, Columns header, PlainLine& line);

/// The record of a line, without its notes.
Record record_of(const PlainLine& line, int line_number);

}  // namespace sudoku
