#pragma once

// For each function of the package, the call into the core, and its result as a reply.

#include <cstdint>

#include "core/record.hpp"
#include "core/rules/rules.hpp"
#include "core/search/deadline.hpp"
#include "wasm/bindings/reply.hpp"

namespace sudoku::wasm {

enum class Question : std::uint8_t {
  kValidate,
  kCandidates,
  kAnalyze,
  kExplain,
  kCountSolutions,
  kFindMistakes,
};

struct SearchLimits {
  Deadline deadline;
  std::uint64_t solutions = 0;
};

void answer(Question question, const Record& record, const Rules& rules, SearchLimits limits,
            Reply& reply);

}  // namespace sudoku::wasm
