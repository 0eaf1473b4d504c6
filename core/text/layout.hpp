#pragma once

// The passes that undo a layout, so that each run of a block is one row with nothing but its cells.
// They run in this order. A pass that is not sure does nothing, and the grid is then refused.

#include "core/text/run.hpp"

namespace sudoku {

/// Joins a list that was wrapped across lines. In lists.cpp.
void join_wrapped_lists(Runs& rows);

/// Reads the spaces in a frame as empty cells. In frames.cpp.
void fill_frames(Runs& rows);

/// Removes lines such as `---------` that are rules, not rows of empty cells. In drawn_rules.cpp.
void remove_rules(Runs& rows);

/// Restores the trailing tabs that a paste from a spreadsheet drops. In sheets.cpp.
void pad_tabbed_rows(Runs& rows);

/// Removes row and column labels. In labels.cpp.
void remove_labels(Runs& rows);

/// Removes the empty columns that indentation, a trailing comma or `||` makes. In sheets.cpp.
void remove_spare_columns(Runs& rows);

/// Whether the cells count up from 0, 1 or A. In labels.cpp.
bool is_sequence(Symbols cells);

/// The boxes that the bars and rules of a grid's rows draw, if any. In drawn_boxes.cpp.
BoxShape find_drawn_boxes(Rows rows);

}  // namespace sudoku
