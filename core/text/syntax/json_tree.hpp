#pragma once

// The grammar of JSON, and of what people paste for it: comments, trailing commas, single quotes,
// bare keys, and Python's tuples and words.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/text/syntax/field.hpp"

namespace sudoku::detail {

struct JsonNode {
  enum class Kind : std::uint8_t { kString, kWord, kArray, kObject };

  bool is_container() const { return kind == Kind::kArray || kind == Kind::kObject; }

  /// Without quotes. Empty for an item of an array.
  std::string_view key;
  /// A string without its quotes, or a container with its brackets.
  std::string_view text;
  /// The index of the node after it and all that it holds.
  int next = 0;
  Kind kind = Kind::kWord;
};

/// One value, as its nodes in the order of the text. An array of plain numbers has no nodes in it.
class JsonTree {
 public:
  enum class Status : std::uint8_t { kWhole, kUnfinished, kMalformed, kTooDeep };

  /// Reads the value at `at`. Unless it is whole, the nodes are those before `stop`.
  Status parse(const char* at, const char* end);

  const JsonNode& operator[](int index) const { return nodes_[index]; }
  int size() const { return static_cast<int>(nodes_.size()); }

  /// Calls `visit` with the index of each value in a container.
  template <typename Visit>
  void for_each_child(int index, Visit visit) const {
    for (int child = index + 1; child < nodes_[index].next; child = nodes_[child].next)
      visit(child);
  }

  /// A node as a field of a row.
  Field field_of(int index) const;

  /// Gives the numbers in an array their nodes too.
  bool keeps_numbers = false;
  /// After the value, or at the fault.
  const char* stop = nullptr;
  bool has_line_break = false;

 private:
  Status parse_nodes(const char*& at, const char* end);
  Status parse_item(const char*& at, const char* end, bool has_key);
  Status parse_key(const char*& at, const char* end, std::string_view& key);
  Status parse_value(const char*& at, const char* end, std::string_view key);
  bool skip_numbers(const char*& at, const char* end);
  bool skip_space(const char*& at, const char* end);

  std::vector<JsonNode> nodes_;
  /// The containers that are open.
  std::vector<int> open_;
};

/// Skips spaces, line breaks and comments. Returns `end` if a comment is not finished.
const char* skip_json_space(const char* at, const char* end);

/// Reads a string or a bare word. On success `at` is after it.
JsonTree::Status take_json_scalar(const char*& at, const char* end, std::string_view& text);

constexpr bool is_json_opener(char c) { return c == '{' || c == '[' || c == '('; }
constexpr bool is_json_closer(char c) { return c == '}' || c == ']' || c == ')'; }

}  // namespace sudoku::detail
