#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/text/containers/container.hpp"
#include "core/text/containers/json_fields.hpp"
#include "core/text/containers/tuned_json.hpp"

namespace sudoku::detail {

/// Makes records of the values that json.cpp walks to. Each value must be at the start of `input`.
class JsonEntries {
 public:
  /// Whether a row stands alone, among the items of a list, or among the members of an object.
  enum class Among : std::uint8_t { kNothing, kItems, kMembers };

  explicit JsonEntries(const Offer& offer) : options_(offer.options), reader_(offer.fields) {}

  /// Starts a data set with the rows from here on, unless one is open. Returns false if it needs
  /// more input.
  bool open_data_set(const Input& input, Among among);
  void close_data_set() { data_set_.reset(); }
  /// Where rows are lists, the name of each field in turn.
  std::vector<std::string>& columns() { return fields_.keys; }

  void read_row(const JsonTree& row, Among among, const Input& input, Record& record);
  /// The tuned path: reads a row that is written like the last one that `read_row` saw. Returns its
  /// end, or null if it is written otherwise.
  const char* read_row_like_last(const Input& input, Record& record);
  void refuse_row(const JsonTree& row, JsonTree::Status status, bool is_at_top, const Input& input,
                  Record& record);

  /// The records of an item in a list of grids.
  std::vector<Record> read_grids(const JsonTree& item, const Input& input);

  /// The key that the rows so far start with, or else the first key of `row`.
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

/// One byte more than a row may have, so that the parser can see what ends a bare word.
inline constexpr std::size_t kMostJsonRowBytes = kMaxRowBytes + 1;

}  // namespace sudoku::detail
