#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sudoku::detail {

constexpr bool is_delimiter(char c) { return c == ',' || c == ';' || c == '\t'; }

/// What a line of prose shows about its place in a list, apart from the grids on it.
struct LineFacts {
  enum class Kind : std::uint8_t {
    kOther,
    /// A few cells and nothing else: a number, or what is left of a grid.
    kShort,
    /// Only `NULL` or the like.
    kMissing,
    /// Fields with a number or a gap among them, as in `7,timed out` or `7,,`.
    kFields,
  };

  int line = 0;
  Kind kind = Kind::kOther;
  /// How many commas, semicolons and tabs it has.
  int delimiters = 0;
  /// What may be left of a grid that was cut short. For a short line it is the line's cells.
  /// Otherwise it is the field before the first long word, such as the `53..7` of `53..7,534678…`.
  /// A single space stands for an empty field.
  std::string stub;
  /// A delimiter parts the stub from the long word.
  bool is_stub_a_field = false;

  // What the line's keys say, as in `solution=… puzzle=…`.
  bool has_both_keys = false;
  bool has_answer_first = false;
  /// The line is code, in which each such key must have a grid. In prose, "Question: …" may be
  /// words.
  bool is_code = false;
};

/// The `stub` for a puzzle whose empty cells are spaces, `()` or the like.
inline constexpr std::string_view kOddPuzzle = "()";

LineFacts find_facts(std::string_view line, int number);

/// The `stub` of a line whose first grid follows `before`.
std::string_view find_stub(std::string_view before);

}  // namespace sudoku::detail
