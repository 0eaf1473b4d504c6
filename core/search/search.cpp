#include "core/search/search.hpp"

#include "core/search/classic/solver.hpp"
#include "core/search/searcher.hpp"

namespace sudoku::detail {

Solutions find_solutions(const Grid& puzzle, const Rules& rules, std::uint64_t limit,
                         Deadline& deadline) {
  return rules.is_classic() ? find_classic_solutions(puzzle, limit, deadline)
                            : find_general_solutions(puzzle, rules, limit, deadline);
}

}  // namespace sudoku::detail
