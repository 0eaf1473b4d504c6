#pragma once

// For each function of the package, the call into the core, and the fields of its result.

#include <cstdint>

#include "core/rules/rules.hpp"
#include "core/search/common/deadline.hpp"
#include "core/text/records/record.hpp"
#include "wasm/bindings/reply.hpp"

namespace sudoku::detail::wasm {

struct Question {
  const Record& record;
  const Rules& rules;
  Deadline deadline;
  std::uint64_t most_solutions = 0;
};

using Answer = void (*)(Question& question, Reply& reply);

void answer_validate(Question& question, Reply& reply);
void answer_candidates(Question& question, Reply& reply);
void answer_analyze(Question& question, Reply& reply);
void answer_explain(Question& question, Reply& reply);
void answer_count_solutions(Question& question, Reply& reply);
void answer_find_mistakes(Question& question, Reply& reply);

}  // namespace sudoku::detail::wasm
