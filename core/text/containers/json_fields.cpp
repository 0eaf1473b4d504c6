#include "core/text/containers/json_fields.hpp"

#include <algorithm>

#include "core/text/containers/json_chat.hpp"
#include "core/text/containers/json_parts.hpp"
#include "core/text/links/links.hpp"
#include "core/text/table/row.hpp"

namespace sudoku::detail {
namespace {

using Kind = JsonNode::Kind;

/// Where keys are ids, every row brings new ones, so the number of columns needs a limit.
constexpr int kMostColumns = 512;
constexpr int kMostDepth = 8;

/// Keys are short, and a call of memcmp costs more than this loop.
bool is_same(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a[i] != b[i]) return false;
  }
  return true;
}

}  // namespace

Fields JsonFields::list(const JsonTree& row, DataSet& data_set) {
  row_ = &row;
  data_set_ = &data_set;
  expected_ = 0;
  fields_.clear();
  answer_parts.clear();
  if (row.size() == 0 || (keys.empty() && add_chat(0, -1))) return fields_;
  if (row[0].kind == Kind::kObject || fits_keys(row)) add_children(0, -1, 0);
  return fields_;
}

bool JsonFields::fits_keys(const JsonTree& row) const {
  std::size_t count = 0;
  row.for_each_child(0, [&](int) { ++count; });
  return count == keys.size();
}

void JsonFields::add_children(int index, int parent, int depth) {
  const JsonTree& row = *row_;
  const bool is_array = row[index].kind == Kind::kArray;
  int position = 0;
  row.for_each_child(index, [&](int child) {
    const int column = !is_array    ? find_column(row[child].key, parent)
                       : index == 0 ? find_column(keys[position++], parent)
                                    : find_column(message("{}", {position++}), parent);
    const bool is_chat = row[child].kind == Kind::kArray && add_chat(child, column);
    if (row[child].is_container() && is_opened(child, column, depth)) {
      add_children(child, column, depth + 1);
    } else if (!is_chat) {
      add_field(child, column);
    }
  });
}

void JsonFields::add_field(int index, int column) {
  fields_.emplace_back(row_->field_of(index)).column = column;
  if ((*row_)[index].next > index + 1) note_parts(index, column);
}

/// A chat has two fields: `prompt`, the user's last turn with a grid, and `response`.
bool JsonFields::add_chat(int index, int parent) {
  if (parent >= 0 && data_set_->columns()[parent].named_use != Column::Use::kWatched) return false;
  const Chat chat = find_chat(*row_, index);
  const auto prompt = std::find_if(chat.prompts.rbegin(), chat.prompts.rend(), [&](int turn) {
    return data_set_->holds_cells(row_->field_of(turn));
  });
  if (prompt != chat.prompts.rend()) add_field(*prompt, find_column("prompt", parent));
  if (chat.reply != 0) add_field(chat.reply, find_column("response", parent));
  return static_cast<bool>(chat);
}

void JsonFields::note_parts(int index, int column) {
  const Column& known = data_set_->columns()[column];
  const bool is_read =
      known.meaning.names_a_grid() || known.named_use != Column::Use::kWatched || known.holds_grid;
  // Rows of digits are the usual case, and need no closer look.
  const JsonNode& first = (*row_)[index + 1];
  const bool starts_with_row = first.kind == Kind::kArray && first.text.size() < 2 * kShortestGrid;
  if (!is_read || is_puzzle_file(*row_, index) ||
      (starts_with_row && (*row_)[index].kind == Kind::kArray))
    return;
  std::vector<std::string> parts = list_parts(*row_, index, known.name);
  fields_.back().has_parts = parts.size() > 1;
  if (parts.size() > 1 && known.meaning.role != Meaning::Role::kPuzzle)
    answer_parts = std::move(parts);
}

/// Whether the values in a container are fields of their own. Otherwise it is read whole, as a grid
/// or a reply may be.
bool JsonFields::is_opened(int index, int column, int depth) {
  const Column& outer = data_set_->columns()[column];
  if (outer.named_use != Column::Use::kWatched) return false;
  if (outer.leads_to_named) return true;
  if ((*row_)[index].kind == Kind::kArray || depth == kMostDepth || is_puzzle_file(*row_, index))
    return false;
  if (!outer.meaning.names_a_grid() && !outer.names_rules) return (*row_)[index].next > index + 1;
  bool has_name = false;
  row_->for_each_child(index, [&](int child) {
    has_name = has_name || meaning_of((*row_)[child].key).names_a_grid();
  });
  return has_name;
}

int JsonFields::find_column(std::string_view key, int parent) {
  const std::span<const Column> columns = data_set_->columns();
  const int count = static_cast<int>(columns.size());
  const auto find = [&](std::string_view wanted, int wanted_parent) {
    for (int step = 0, i = expected_; step < count; ++step, ++i) {
      if (i >= count) i = 0;
      if (columns[i].parent == wanted_parent && is_same(columns[i].key, wanted)) return i;
    }
    return -1;
  };
  int column = find(key, parent);
  if (column < 0 && count >= kMostColumns && !data_set_->could_use(key, parent)) {
    key = "…";
    parent = -1;
    column = find(key, parent);
  }
  if (column < 0) column = data_set_->add_column({key, Quoting::kJson}, parent);
  expected_ = column + 1;
  return column;
}

}  // namespace sudoku::detail
