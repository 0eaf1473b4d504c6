#pragma once

// Grids that come as arrays. They share the last stage of the text reader, and so its messages.

#include <cstdint>
#include <span>

#include "core/text/decoding/characters.hpp"
#include "core/text/records/read_options.hpp"
#include "core/text/records/record.hpp"

namespace sudoku::detail {

/// An element of an array. An element that is itself an array is followed by its own.
struct Element {
  enum class Kind : std::uint8_t { kNothing, kInteger, kFraction, kText, kArray, kWrongType };

  Kind kind = Kind::kNothing;
  /// The integer, or the length of the array.
  int number = 0;
  Text text;
};

using Elements = std::span<const Element>;

/// Reads cells, or rows that are arrays or strings.
Record read_array(Elements elements, const ReadOptions& options);

/// Reads an array that comes with a size, which it must have, and a box, which may be unset.
Record read_grid_object(int size, BoxShape box, Elements cells, const ReadOptions& options);

/// Reads a square number of values, none of them out of range.
Record read_checked_values(std::span<const Value> values, const ReadOptions& options);

Record refuse_large_array();
/// For input that is no text, array or grid object.
Record refuse_wrong_type();

}  // namespace sudoku::detail
