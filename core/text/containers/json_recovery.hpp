#pragma once

#include <string>

#include "core/text/decoding/input.hpp"
#include "core/text/syntax/json_tree.hpp"

namespace sudoku::detail {

/// Skips a row that is broken or too large, whose brackets cannot be trusted to show its end.
class JsonRecovery {
 public:
  /// The broken row must be at the start of `input`. `first_key` is the key that rows start with,
  /// or empty if that is not known.
  JsonRecovery(const Input& input, std::string_view first_key, bool is_at_top);

  /// Skips to the next row, or to the end. Returns false if it needs more input.
  bool skip(Input& input);

 private:
  bool starts_row(const char* at, const char* end) const;

  std::string first_key_;
  /// A line that starts with this bracket, indented no further than the broken row, starts a row.
  char opener_;
  int indent_;
  /// The broken row ends with its line, as in JSON Lines.
  bool ends_with_line_;
  bool is_at_top_;
  /// The indentation of the line being skipped, or -1 once its first visible character has passed.
  int indent_so_far_ = -1;
  char previous_ = 0;
};

}  // namespace sudoku::detail
