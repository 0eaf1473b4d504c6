#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/model/message.hpp"

namespace sudoku::detail {

/// The names of a pattern's places. They are the fields of `ErrorParts` in wasm/src/types.ts.
inline constexpr std::array kPlaceNames{
    "actual", "expected", "symbol",  "gridRow",     "gridColumn", "size",     "first",
    "last",   "field",    "choices", "puzzleField", "rule",       "ruleType", "ruleCell"};

/// A sentence that keeps what it was made of, so that a caller can word it in another language.
struct Wording {
  struct Part {
    /// Set for a number.
    std::optional<int> number;
    std::string text;
  };

  Wording() = default;
  /// As `MessageWriter::add`, with each place named from `kPlaceNames`.
  Wording(const char* with_places, std::initializer_list<MessagePart> fillings = {});

  void append(const Wording& more);
  void prepend(Wording front);
  explicit operator bool() const { return !message.empty(); }

  std::string message;
  std::string pattern;
  /// One for each place, in order.
  std::vector<Part> parts;
};

}  // namespace sudoku::detail
