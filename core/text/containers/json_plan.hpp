#pragma once

// Looks ahead in JSON to tell how to read what comes next.

#include <cstdint>

#include "core/text/containers/container.hpp"
#include "core/text/containers/json_row_finder.hpp"

namespace sudoku::detail {

/// How a value is read.
enum class JsonPlan : std::uint8_t {
  kNotYetKnown,
  kSkip,
  /// It is a row.
  kRow,
  /// Each value in it is a row.
  kRows,
  /// Each value in it is a grid. This is for lists that are too long for a line of prose.
  kGrids,
  /// Each value in it has a plan of its own.
  kEnter,
  /// It is an object whose `data` is a list of rows, and whose `columns` names their fields.
  kTable,
};

/// How a text that starts with JSON is read.
struct JsonTextPlan {
  /// For its top-level values: kRows, kEnter, or kSkip if it is no data set.
  JsonPlan plan = JsonPlan::kSkip;
  JsonRowFinder::Proof proof = JsonRowFinder::Proof::kGrid;
  /// Whether it has several rows at the top, as JSON Lines does. Any line among those is a row.
  bool is_lines = false;
  /// For kSkip, how many bytes were found to hold no rows.
  std::size_t refused_bytes = 0;
};

JsonTextPlan plan_json_text(const char* start, const Offer& offer);

/// Plans how to read the value at the start of the input. For kTable, `columns` receives the names
/// of the columns, and otherwise it is left empty.
JsonPlan plan_json_value(const Offer& offer, JsonRowFinder::Proof proof,
                         std::vector<std::string>& columns);

}  // namespace sudoku::detail
