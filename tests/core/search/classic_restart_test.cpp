#include <gtest/gtest.h>

#include <cstdint>
#include <string_view>

#include "core/search/classic/board.hpp"
#include "core/search/classic/search_path.hpp"
#include "core/search/classic/solver.hpp"
#include "tests/core/support/grids.hpp"

namespace sudoku::detail::test {
namespace {

struct Trap {
  std::string_view line;
  std::uint64_t count;
};

/// Sparse puzzles, found by hill climbing on the size of the search, in which early guesses can
/// have no bearing on a contradiction further down. Counts go up to two.
constexpr Trap kTraps[] = {
    {".....54........8.......8.9.........7....71..68....69..61....5.8...3..............", 0},
    {".1..5..7..........7.......3.............7.....56.8..1......6....75...8.....4..6..", 0},
    {"..7.9...............1...5.7..2.4.3......1........6....8.........5..........172...", 0},
    {"........6..5..3..1.......3............2..8..7..1..9.2.....5.......1.......8...953", 0},
    {"3..8.9.1......1.27...2.....2..19..........7........8.................1........9..", 2},
    {"......................2.......8...9...4.....8....71......4.81..2...........1..7..", 2},
};

/// A clock that moves on by one poll's worth of work each time it is read, on any machine.
double work_clock() {
  static double now_ms = 0;
  return now_ms += 0.1;
}

TEST(ClassicRestarts, EscapeTrapsUnderEverySymmetryTried) {
  Random random(1);
  for (const Trap& trap : kTraps) {
    for (int round = 0; round < 30; ++round) {
      const Grid puzzle = shuffled(grid_of(trap.line), {3, 3}, random);
      Deadline deadline(work_clock, 1);
      const Solutions found = find_classic_solutions(puzzle, 2, deadline);
      ASSERT_FALSE(found.timed_out) << puzzle;
      ASSERT_EQ(found.count, trap.count) << puzzle;
    }
  }
}

TEST(ClassicRestarts, NeverLeadBackToASolutionAlreadyCounted) {
  constexpr classic::Position kFirst{0, 0, 0};
  constexpr classic::Position kSecond{1, 1, 4};
  classic::SearchPath path(Grid{.size = kClassicSize});
  path.descend({kFirst, only(1)});
  path.descend({kSecond, only(2)});
  path.mark_solution();
  ASSERT_TRUE(path.backtrack());
  path.descend({kSecond, only(3)});

  path.restart();

  EXPECT_EQ(candidates(path.board(), kFirst), only(1));
  EXPECT_EQ(candidates(path.board(), kSecond), all_values(kClassicSize) ^ only(2));
}

}  // namespace
}  // namespace sudoku::detail::test
