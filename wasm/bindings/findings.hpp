#pragma once

// What a check or a search has found, as the package's results show it.

#include "core/check/violations.hpp"
#include "core/judge/searches.hpp"
#include "wasm/bindings/reply.hpp"

namespace sudoku::detail::wasm {

void add_violations(std::span<const Violation> violations, const Record& record, Reply& reply);
void add_fixes(std::span<const Fix> fixes, Reply& reply);
void add_lost_marks(std::span<const LostMark> lost_marks, Reply& reply);

}  // namespace sudoku::detail::wasm
