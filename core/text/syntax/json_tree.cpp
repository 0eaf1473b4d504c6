#include "core/text/syntax/json_tree.hpp"

#include "core/model/ascii.hpp"
#include "core/model/simd.hpp"
#include "core/text/decoding/input.hpp"
#include "core/text/records/read_options.hpp"

namespace sudoku::detail {
namespace {

using Kind = JsonNode::Kind;
using Status = JsonTree::Status;

constexpr bool is_in_word(char c) {
  return is_digit(c) || is_letter(c) || c == '.' || c == '-' || c == '+' || c == '_' || c == '=';
}

constexpr char closer_of(char opener) {
  return static_cast<char>(opener + (opener == '(' ? 1 : 2));
}

[[gnu::always_inline]] inline Status take_scalar(const char*& at, const char* end,
                                                 std::string_view& text) {
  const char* const start = at;
  if (*at != '"' && *at != '\'') {
    while (at != end && is_in_word(*at)) ++at;
    text = {start, at};
    if (at == end) return Status::kUnfinished;
    return at == start ? Status::kMalformed : Status::kWhole;
  }
  const auto is_special = [quote = static_cast<std::uint8_t>(*at)](auto c) {
    return (c == quote) | (c == '\\') | (c == '\n') | (c == '\r');
  };
  at = simd::find_if(at + 1, end, is_special);
  while (end - at > 1 && *at == '\\' && at[1] != '\n' && at[1] != '\r')
    at = simd::find_if(at + 2, end, is_special);
  text = {start + 1, at};
  if (at == end || (*at == '\\' && at + 1 == end)) return Status::kUnfinished;
  if (*at != *start) return Status::kMalformed;
  ++at;
  return Status::kWhole;
}

}  // namespace

Status take_json_scalar(const char*& at, const char* end, std::string_view& text) {
  return take_scalar(at, end, text);
}

const char* skip_json_space(const char* at, const char* end) {
  for (;;) {
    while (at != end && is_space(*at)) ++at;
    const std::string_view rest(at, end);
    if (at == end || (*at != '/' && *at != '#' && *at != kByteOrderMark[0])) return at;
    if (rest.size() < kByteOrderMark.size()) return end;
    if (rest.starts_with(kByteOrderMark)) {
      at += kByteOrderMark.size();
    } else if (rest.starts_with("//") || *at == '#') {
      at = find_line_end(at, end);
    } else if (rest.starts_with("/*")) {
      const std::size_t length = rest.find("*/", 2);
      at = length == rest.npos ? end : at + length + 2;
    } else {
      return at;
    }
  }
}

/// Returns whether anything is left.
[[gnu::always_inline]] inline bool JsonTree::skip_space(const char*& at, const char* end) {
  if (at != end && *at == ' ') ++at;
  if (at != end && *at > '/') return true;
  if (at != end && (*at == '"' || *at == ',')) return true;
  const char* const start = at;
  at = skip_json_space(at, end);
  has_line_break = has_line_break || find_line_end(start, at) != at;
  return at != end;
}

Status JsonTree::parse(const char* at, const char* end) {
  nodes_.clear();
  open_.clear();
  has_line_break = false;
  const Status status = parse_nodes(at, end);
  stop = at;
  for (const int index : open_) {
    nodes_[index].text = {nodes_[index].text.data(), at};
    nodes_[index].next = size();
  }
  return status;
}

Status JsonTree::parse_nodes(const char*& at, const char* end) {
  for (;;) {
    if (!skip_space(at, end)) return Status::kUnfinished;
    const std::size_t depth = open_.size();
    JsonNode* const parent = depth == 0 ? nullptr : &nodes_[open_.back()];
    if (parent != nullptr && *at == closer_of(parent->text[0])) {
      parent->text = {parent->text.data(), ++at};
      parent->next = size();
      open_.pop_back();
    } else {
      const Status status = parse_item(at, end, parent != nullptr && parent->kind == Kind::kObject);
      if (status != Status::kWhole) return status;
      if (open_.size() > depth) continue;
    }
    if (open_.empty()) return Status::kWhole;
    if (!skip_space(at, end)) return Status::kUnfinished;
    if (*at != ',' && !is_json_closer(*at)) return Status::kMalformed;
    if (*at == ',') ++at;
  }
}

Status JsonTree::parse_item(const char*& at, const char* end, bool has_key) {
  std::string_view key;
  const Status status = has_key ? parse_key(at, end, key) : Status::kWhole;
  return status == Status::kWhole ? parse_value(at, end, key) : status;
}

Status JsonTree::parse_key(const char*& at, const char* end, std::string_view& key) {
  const Status status = take_scalar(at, end, key);
  if (status != Status::kWhole) return status;
  if (!skip_space(at, end)) return Status::kUnfinished;
  if (*at != ':') return Status::kMalformed;
  ++at;
  return skip_space(at, end) ? Status::kWhole : Status::kUnfinished;
}

Status JsonTree::parse_value(const char*& at, const char* end, std::string_view key) {
  const char* start = at;
  if (!is_json_opener(*at)) {
    std::string_view text;
    const Status status = take_scalar(at, end, text);
    const bool is_word = text.data() == start;
    // The name of a call, such as array(…), is dropped.
    if (status != Status::kWhole || !is_word || *at != '(') {
      if (status == Status::kWhole || at != start) {
        nodes_.push_back({key, text, size() + 1, is_word ? Kind::kWord : Kind::kString});
      }
      return status;
    }
    start = at;
  }
  // The outermost container does not count toward the limit on depth.
  if (open_.size() > kMaxDepth) return Status::kTooDeep;
  const Kind kind = *at == '{' ? Kind::kObject : Kind::kArray;
  ++at;
  if (*start == '[' && !keeps_numbers && skip_numbers(at, end)) {
    nodes_.push_back({key, {start, at}, size() + 1, kind});
  } else {
    open_.push_back(size());
    nodes_.push_back({key, {start, at}, 0, kind});
  }
  return Status::kWhole;
}

/// Skips to the end of an array, if it holds only digits, or to the end of the text.
bool JsonTree::skip_numbers(const char*& at, const char* end) {
  const auto is_other = [](auto c) { return ((c < '0') | (c > '9')) & (c != ',') & (c != ' '); };
  const char* next = simd::find_if(at, end, is_other);
  bool has_breaks = false;
  while (next != end && is_space(*next)) {
    has_breaks = true;
    next = simd::find_if(next + 1, end, is_other);
  }
  if (next == end) at = end;
  if (next == end || *next != ']') return false;
  has_line_break = has_line_break || has_breaks;
  at = next + 1;
  return true;
}

Field JsonTree::field_of(int index) const {
  const JsonNode& node = nodes_[index];
  Field field{.raw = node.text, .quoting = Quoting::kJson};
  if (node.kind == Kind::kWord) {
    field.is_null = node.text == "null" || node.text == "None" || node.text == "NaN" ||
                    node.text == "nan" || node.text == "undefined";
  }
  return field;
}

}  // namespace sudoku::detail
