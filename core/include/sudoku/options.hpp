#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sudoku/grid.hpp"
#include "sudoku/rule.hpp"

namespace sudoku {

/// How long a search may take before it says kUndecided. Infinity is allowed.
using Timeout = std::chrono::duration<double, std::milli>;
inline constexpr Timeout kDefaultTimeout = std::chrono::seconds(1);

/// The fields of a data set to read, by their names in its header or its keys. In JSON a name may
/// be a dotted path, such as "choices.0.text". One that is left out is found by its usual names.
struct Fields {
  std::optional<std::string> puzzle;
  std::optional<std::string> answer;
  std::optional<std::string> id;
  /// The right grid, to which an answer that has no puzzle is held.
  std::optional<std::string> reference;
  /// Scores are kept apart for each of its values.
  std::optional<std::string> group;
  /// Fields that are not to be looked at.
  std::vector<std::string> ignore;
};

/// How to read a grid, and the rules to hold it to. An option that is wrong in itself, or that does
/// not fit the grid, makes the result unreadable, with an error that says why.
struct Options {
  /// Givens that the grid must keep. It overrides a puzzle in the text.
  std::optional<AnyGrid> puzzle;
  /// Any other size is unreadable. `box`, `regions`, `alphabet` and `puzzle` imply it.
  std::optional<int> size;
  /// The default is the frame in the text, or else the squarest wide shape: 2×3 for size 6.
  std::optional<BoxShape> box;
  /// The symbols for 1 to `size`, such as "0123456789ABCDEF". By default they are inferred.
  std::optional<std::string> alphabet;
  /// Sudoku X: the two long diagonals may not repeat a value.
  bool diagonals = false;
  /// A jigsaw, in place of boxes: any label for each cell. A prime size needs them.
  std::optional<std::vector<int>> regions;
  /// More houses, as in windoku, of 2 to `size` cells each.
  std::vector<std::vector<int>> extra_houses;
  std::vector<Rule> rules;
  /// For text that is a data set.
  Fields fields;
  /// Where `count_solutions` stops counting.
  std::uint64_t limit = 1000;
  /// The full grid that this one must equal, unless it has a puzzle whose rules are all known.
  std::optional<AnyGrid> solution;
};

struct FormatOptions {
  /// A line for each row, one line in all, or an ASCII frame.
  enum class Style : std::uint8_t { kRows, kLine, kFrame };

  Style style = Style::kRows;
  std::optional<std::string> alphabet;
};

}  // namespace sudoku
