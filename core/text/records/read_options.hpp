#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/model/alphabet.hpp"
#include "core/model/grid.hpp"
#include "sudoku/options.hpp"

namespace sudoku::detail {

/// The most text that one call reads at once. Streams have no limit.
inline constexpr std::size_t kMaxTextBytes = std::size_t{16} << 20;

/// The most characters in a line outside a data set. It bounds a record, since the rest of a record
/// is counted rows.
inline constexpr int kMaxLineLength = 64 << 10;

/// The most bytes in a row of a data set.
inline constexpr std::size_t kMaxRowBytes = std::size_t{16} << 20;

/// How deep brackets may nest.
inline constexpr int kMaxDepth = 200;

/// The fields of a data set that the caller has named.
struct FieldNames : sudoku::Fields {
  /// Whether each record is to have its title.
  bool wants_title = false;
  /// The field that is the id if the rows have it, and `id` names none.
  std::string usual_id = "id";

  bool names_a_grid() const { return puzzle || answer; }
};

/// What the caller knows about the grids, in place of what the reader would infer.
struct ReadOptions {
  int size = 0;
  Alphabet alphabet;
  FieldNames fields;
  /// A whole text of an unfinished grid and then a full one is one record.
  bool pairs_two_grids = true;
  /// Records are handed out as they come, so later text cannot be held against them.
  bool is_stream = false;
  /// Tests turn the tuned paths off, to hold them equal to the general ones.
  bool uses_tuned_paths = true;

  /// Whether 81 digits and dots mean what they usually do, so that a tuned path may read them.
  bool allows_plain_text() const {
    return uses_tuned_paths && !alphabet && (size == 0 || size == kClassicSize);
  }
};

}  // namespace sudoku::detail
