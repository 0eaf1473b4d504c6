#include "core/judge/verdict.hpp"

#include <cassert>

#include "core/check/check.hpp"

namespace sudoku::detail {

bool is_faultless(const Record& record, const Rules& rules) {
  const Grid* const stored = record.stored_solution();
  return (!record.puzzle || keeps_givens(record.grid, *record.puzzle)) &&
         keeps_rules(record.grid, rules) &&
         (stored == nullptr || agrees_with(record.grid, *stored));
}

std::vector<Violation> find_violations(const Record& record, const Rules& rules,
                                       bool with_templates) {
  const Phrasing phrasing{record.alphabet, with_templates};
  std::vector<Violation> violations =
      find_violations(record.grid, record.givens(), rules, phrasing);
  if (const Grid* const stored = record.stored_solution())
    add_disagreements(record.grid, *stored, phrasing, violations);
  assert(violations.empty() == is_faultless(record, rules));
  return violations;
}

}  // namespace sudoku::detail
