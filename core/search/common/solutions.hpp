#pragma once

#include <array>
#include <cstdint>

#include "core/model/grid.hpp"

namespace sudoku::detail {

/// How the search for one solution ended.
enum class Outcome : std::uint8_t { kSolved, kUnsolvable, kUndecided };

enum class Uniqueness : std::uint8_t { kUnsolvable, kUnique, kMultiple, kUndecided };

/// What a search found.
struct Solutions {
  std::uint64_t count = 0;
  /// Time ran out before the search was complete or had reached its limit.
  bool timed_out = false;
  /// The first solutions found, as far as `count` goes.
  std::array<Grid, 2> first;

  /// The verdict of a search whose limit was at least two.
  Uniqueness uniqueness() const {
    if (count >= 2) return Uniqueness::kMultiple;
    if (timed_out) return Uniqueness::kUndecided;
    return count == 1 ? Uniqueness::kUnique : Uniqueness::kUnsolvable;
  }
};

}  // namespace sudoku::detail
