#include "core/search/search.hpp"

#include <cassert>

#include "core/check/houses.hpp"
#include "core/search/classic/solver.hpp"
#include "core/search/searcher.hpp"

namespace sudoku::detail {

Solutions find_solutions(const Grid& puzzle, const Rules& rules, std::uint64_t limit,
                         Deadline& deadline) {
  assert(limit >= 1 && puzzle.size == rules.size());
  Solutions found = rules.is_classic() ? find_classic_solutions(puzzle, limit, deadline)
                                       : find_general_solutions(puzzle, rules, limit, deadline);
  assert(found.count == 0 || (found.first[0].is_full() && keeps_givens(found.first[0], puzzle) &&
                              !has_repeat(found.first[0], rules)));
  return found;
}

}  // namespace sudoku::detail
