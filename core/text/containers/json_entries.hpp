#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/text/containers/container.hpp"
#include "core/text/containers/json_fields.hpp"
#include "core/text/containers/tuned_json.hpp"

namespace sudoku::detail {

/// Makes records of the values that json.cpp walks to. Each starts the input.
class JsonEntries {
 public:
  /// Where a row stands.
  enum class Among : std::uint8_t { kNothing, kItems, kMembers };

  explicit JsonEntries(const Offer& offer) : options_(offer.options), reader_(offer.fields) {}

  /// Starts a data set with the rows from here on, unless one is open. Returns false if it needs
  /// more input.
  bool open_data_set(const Input& input, Among among);
  void close_data_set() { data_set_.reset(); }
  /// Where rows are lists, the name of each field in turn.
  std::vector<std::string>& columns() { return fields_.keys; }

  void read_row(const JsonTree& row, Among among, const Input& input, Record& record);
  /// The tuned path, for the row after `read_row`. Returns its end, or null.
  const char* read_row_like_last(const Input& input, Record& record);
  void refuse_row(const JsonTree& row, JsonTree::Status status, bool is_at_top, const Input& input,
                  Record& record);

  /// The records of an item in a list of grids.
  std::vector<Record> read_grids(const JsonTree& item, const Input& input);

  /// Of the rows so far, or else of this one.
  std::string_view first_key(const JsonTree& row) const {
    return first_key_.empty() && row.size() > 1 ? row[1].key : first_key_;
  }

 private:
  const ReadOptions& options_;
  FieldReader& reader_;
  std::optional<DataSet> data_set_;
  JsonFields fields_;
  JsonTemplate template_;
  std::string first_key_;
};

inline constexpr const char* kTooDeep = "The JSON is nested more than 200 deep.";

/// One more than a row may have, to see what ends a bare word.
inline constexpr std::size_t kMostJsonRowBytes = kMaxRowBytes + 1;

}  // namespace sudoku::detail
