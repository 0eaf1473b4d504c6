#pragma once

#include "core/rules/rules.hpp"
#include "core/search/learning/assignment.hpp"
#include "core/search/learning/clauses.hpp"

namespace sudoku::detail::learning {

/// Where k cells of `house` have only k values between them, rules those values out for its other
/// cells, each with a learned clause as the reason. Clause learning alone would need some k! steps
/// to find that out. Every placement must have had its rivals ruled out. True if anything changed.
bool apply_naked_subsets(const House& house, Assignment& assignment, Clauses& clauses);

}  // namespace sudoku::detail::learning
