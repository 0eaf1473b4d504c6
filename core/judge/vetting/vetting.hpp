#pragma once

// What an editor wants to know of a puzzle and its printed solution, beyond the verdict.

#include <optional>
#include <string>
#include <vector>

#include "core/judge/verdict.hpp"
#include "core/search/explain.hpp"

namespace sudoku::detail {

/// Each part is absent if it does not apply, or if time ran out.
struct Vetting {
  /// The answer's fix.
  Mistakes mistakes;
  /// Whether no given of a unique puzzle can be dropped.
  std::optional<bool> is_minimal;
  /// The cells in which two solutions differ.
  Numbers differences;
  /// Why there is no solution.
  Explanation contradiction;
};

/// Finds the fix of a wrong answer, unless it is the answer to another puzzle.
void vet_answer(const Record& record, const Verdict& verdict, const Rules& rules,
                Deadline& deadline, Vetting& vetting);

void vet_puzzle(const Record& record, const Verdict& verdict, const Rules& rules,
                Deadline& deadline, Vetting& vetting);

/// Sentences that say where, each after a space.
std::string describe(const Vetting& vetting, const Record& record);

/// A text that two puzzles share exactly if they are the same: see docs/vetting.md.
std::string signature_of(const Record& record, const Rules& rules);

}  // namespace sudoku::detail
