#pragma once

// What is said about a grid: why it cannot be read, and which rules it breaks.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sudoku/rule.hpp"

namespace sudoku {

/// What fills one place of a template. It is never an English word.
struct Part {
  std::string name;
  std::variant<int, std::string> value;
};

/// A sentence with what it is made of, so that an app can word it in another language.
struct Wording {
  /// "Row 2 has 3 cells; it needs 4."
  std::string message;
  /// "Row {gridRow} has {actual} cell{s}; it needs {expected}." `{s}` is a plural's ending.
  std::string message_template;
  /// One for each name in the template.
  std::vector<Part> parts;
};

/// Why a call could not read its input.
struct Error : Wording {
  enum class Input : std::uint8_t { kGrid, kPuzzle, kAnswers, kOptions, kSolution };

  /// A stable name, such as "row-length". docs/forms.md and docs/cpp.md list them.
  std::string code;
  /// Where the fault is: in the grid, a checker's answers, an option that is a grid, or another.
  Input input = Input::kGrid;
  /// In text, from 1. Both are 0 where the fault has no such place.
  int line = 0;
  int column = 0;
  /// Set where one cell is at fault.
  std::optional<int> cell;
  /// In a data set whose answer or named field was not found, the fields to choose from.
  std::vector<std::string> fields;
};

/// Something that was inferred or skipped while a grid was read.
struct Note {
  /// A stable name, such as "skipped-labels".
  std::string code;
  std::string message;
};

struct House {
  HouseType type = HouseType::kRow;
  /// Among the houses of its type, from 0.
  int index = 0;
  std::vector<int> cells;
};

/// A broken rule.
struct Violation : Wording {
  enum class Kind : std::uint8_t {
    /// A house repeats a value.
    kDuplicate,
    /// A given is changed or left empty.
    kChangedGiven,
    /// One of `Options::rules`, or of a link's, is broken.
    kRule,
    /// An entry differs from the solution that a link stores.
    kStoredSolution,
  };

  Kind kind = Kind::kDuplicate;
  std::vector<int> cells;
  /// The value that is repeated, or that the cell holds: 0 if it is empty. Not set for kRule.
  std::optional<int> value;
  /// For kChangedGiven, the given.
  std::optional<int> given;
  /// For kStoredSolution, the value that the solution has.
  std::optional<int> expected;
  /// For kDuplicate, the house, and the values that it lacks: none if it is shorter than a row.
  std::optional<House> house;
  std::optional<std::vector<int>> missing;
  /// For kRule, the rule's index and its type.
  std::optional<int> rule;
  std::optional<std::string> type;
};

}  // namespace sudoku
