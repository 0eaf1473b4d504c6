#pragma once

// The fields of a data set: what the rows so far have shown of each, and what each is used for.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/text/records/read_options.hpp"
#include "core/text/syntax/names.hpp"

namespace sudoku::detail {

struct Column {
  enum class Use : std::uint8_t {
    /// The column has no use yet, but is checked in each row in case it comes to hold a grid.
    kWatched,
    kIgnored,
    kId,
    kPuzzle,
    kAnswer,
  };

  /// The column's name as the file spells it. In JSON it is the last step of the path.
  std::string key;
  /// The column's full name. In JSON it is a dotted path, such as `metadata.puzzle`.
  std::string name;
  /// The column of the object or list that it is in, or -1.
  int parent = -1;
  Meaning meaning;
  /// The use that the caller's `fields` option gives the column, or kWatched if it gives none.
  Use named_use = Use::kWatched;
  /// A field that the caller has named is inside it.
  bool leads_to_named = false;

  /// The first and last rows that had it, or 0.
  int first_row = 0;
  int last_row = 0;
  /// Some row held a grid in it.
  bool holds_grid = false;
  /// Some row held a grid in it, or a broken one.
  bool holds_cells = false;
  /// Some row held a grid in it that is no puzzle.
  bool holds_attempt = false;
  /// Some row held a link in it, with a puzzle.
  bool holds_link = false;
  /// Some row held another grid in it than in the row's first puzzle.
  bool differs_from_puzzle = false;
  bool has_blank = false;
  /// Its first row held a lone digit, `true` or `false`.
  bool starts_as_flag = false;
  /// Some row held more than a short number, a yes or a no.
  bool has_text = false;

  Use use = Use::kWatched;
  /// The column gives each record its title. It may have another use as well.
  bool is_title = false;
};

/// Sets each column's use. Returns the columns to choose from if several could be the answer.
std::vector<int> choose_uses(std::span<Column> columns, const FieldNames& names);

}  // namespace sudoku::detail
