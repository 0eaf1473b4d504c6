#include "core/text/containers/json_entries.hpp"

#include <algorithm>
#include <utility>

#include "core/model/ascii.hpp"
#include "core/text/links/links.hpp"

namespace sudoku::detail {
namespace {

using Status = JsonTree::Status;

/// Where the row after one that ends at `at` starts.
const char* find_next_row(const char* at, const char* end, JsonEntries::Among among) {
  at = skip_json_space(at, end);
  if (at != end && *at == ',') at = skip_json_space(at + 1, end);
  const bool has_key = among == JsonEntries::Among::kMembers && at != end && *at != '}';
  return has_key ? std::find(at, end, '{') : at;
}

}  // namespace

bool JsonEntries::open_data_set(const Input& input, Among among) {
  if (data_set_) return true;
  const Window window(input, kMostJsonRowBytes);
  DataSet surveyed(options_.fields, reader_);
  JsonTree row;
  const char* at = window.begin();
  for (int count = 0; count < DataSet::kSurveyRows; ++count) {
    const Status status = row.parse(at, window.end());
    if (status == Status::kUnfinished && window.may_grow) return false;
    if (status == Status::kWhole) surveyed.survey(fields_.list(row, surveyed));
    // With the answer named and the puzzle found, later rows can change nothing.
    const bool is_settled = options_.fields.names_a_grid() && !surveyed.needs_survey() &&
                            (options_.fields.puzzle || surveyed.has_puzzle());
    if (among == Among::kNothing || is_settled || status == Status::kUnfinished) break;
    const char* const row_end =
        status == Status::kWhole ? row.stop : find_line_end(at, window.end());
    at = find_next_row(row_end, window.end(), among);
    if (std::cmp_greater(at - window.begin(), DataSet::kSurveyBytes)) break;
    if (at == window.end() && window.may_grow) return false;
    if (at == window.end() || is_json_closer(*at)) break;
  }
  data_set_ = std::move(surveyed);
  return true;
}

void JsonEntries::read_row(const JsonTree& row, Among among, const Input& input, Record& record) {
  if (is_puzzle_file(row, 0)) {
    record = *read_puzzle_file(row[0].text);
    record.start = input.place();
    if (record.error) record.error->place = record.start;
    return;
  }
  // A list with a field missing is refused, since another field, such as the reference solution,
  // could be read as the answer.
  if (!fields_.keys.empty() && row[0].kind == JsonNode::Kind::kArray && !fields_.fits_keys(row)) {
    refuse_entry(input, ErrorCode::kMissingGrid,
                 "The row does not have one field for each of the columns, or holds only numbers.",
                 record);
    return;
  }
  const Fields fields = fields_.list(row, *data_set_);
  data_set_->read(fields, input, record);
  if (record.error && record.error->code == ErrorCode::kSeveralRecords &&
      record.error->fields.empty()) {
    record.error->fields = fields_.answer_parts;
  }
  if (first_key_.empty()) first_key_ = first_key(row);
  if (row.has_line_break && !record.error) {
    record.start = input.place_of(data_set_->find_first_cell(fields));
  }
  record.skipped_line = record.start.line;
  if (among == Among::kItems && options_.uses_tuned_paths) template_.learn(row, fields);
}

const char* JsonEntries::read_row_like_last(const Input& input, Record& record) {
  const Window window(input, kMaxRowBytes);
  const char* const end = template_.read(window.begin(), window.end());
  if (end == nullptr) {
    template_.forget();
    return nullptr;
  }
  data_set_->read(template_.fields(), input, record);
  record.skipped_line = record.start.line;
  return end;
}

void JsonEntries::refuse_row(const JsonTree& row, Status status, bool is_at_top, const Input& input,
                             Record& record) {
  const Window window(input, kMostJsonRowBytes);
  const bool leaves_line = is_at_top && row.stop >= find_line_end(window.begin(), window.end());
  if (status == Status::kTooDeep) {
    refuse_entry(input, ErrorCode::kTooLarge, kTooDeep, record);
  } else if (status == Status::kUnfinished && window.is_full) {
    refuse_entry(input, ErrorCode::kTooLarge, kRowTooLarge, record);
  } else if (window.text[0] != '{' && is_at_top) {
    refuse_entry(input, ErrorCode::kMissingGrid, "This line is no JSON object.", record);
  } else if (status == Status::kUnfinished || leaves_line || is_space(*row.stop)) {
    refuse_entry(input, ErrorCode::kMissingGrid, "The row is cut short.", record);
  } else {
    refuse_entry(input, ErrorCode::kMissingGrid, "The row is not well-formed JSON from here on.",
                 record);
    record.error->place = input.place_of(row.stop);
  }
  if (!data_set_) return;
  // The fault may have cut the last field short, so that field is not trusted as an id.
  const Fields fields = fields_.list(row, *data_set_);
  const bool is_last_cut =
      !fields.empty() && fields.back().raw.data() + fields.back().raw.size() >= row.stop;
  data_set_->read_id(fields.first(fields.size() - (is_last_cut ? 1 : 0)), record);
}

std::vector<Record> JsonEntries::read_grids(const JsonTree& item, const Input& input) {
  const Field field = item.field_of(0);
  std::vector<Record> grids(1);
  if (!reader_.read_plain(field, FieldReader::As::kPuzzle, grids[0].grid, grids[0].box)) {
    grids = reader_.read_all(field.text());
    reader_.learn(field.raw, field.quoting);
  }
  if (grids.empty()) {
    grids.emplace_back().refuse(ErrorCode::kMissingGrid, {1, 1},
                                "This item of the list holds no grid.");
  }
  for (Record& grid : grids) {
    grid.start = input.place();
    grid.skipped_line = 0;
    if (grid.error) grid.error->place = input.place_of(field.locate(grid.error->place));
  }
  return grids;
}

}  // namespace sudoku::detail
