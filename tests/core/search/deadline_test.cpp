#include "core/search/common/deadline.hpp"

#include <gtest/gtest.h>

#include <utility>

#include "core/search/explain.hpp"
#include "core/search/mistakes.hpp"
#include "core/search/search.hpp"
#include "tests/core/search/samples.hpp"

namespace sudoku::detail::test {
namespace {

/// A deadline that comes after so many readings of the clock, however fast the machine is.
Deadline after_polls(int polls) {
  const Deadline::Clock ticking = [] {
    static double now = 0;
    return ++now;
  };
  return {ticking, static_cast<double>(polls)};
}

TEST(Deadline, CountsFromTheFirstPollAndStaysExpired) {
  Deadline deadline = after_polls(2);
  EXPECT_FALSE(deadline.expired());
  EXPECT_FALSE(deadline.expired());
  EXPECT_TRUE(deadline.expired());
  EXPECT_TRUE(deadline.expired());
}

TEST(Deadline, StopsACountThatWouldNeverEnd) {
  for (const int size : {6, 16, 25}) {
    Deadline deadline = after_polls(100);
    const Rules rules(size, default_box_shape(size));
    EXPECT_TRUE(find_solutions(Grid{.size = size}, rules, UINT64_MAX, deadline).timed_out);
  }
}

TEST(Deadline, CountsWorkWhileTheClockStandsStill) {
  Deadline deadline([] { return 7.0; }, 1);
  for (int poll = 0; poll < 10; ++poll) EXPECT_FALSE(deadline.expired());
  EXPECT_TRUE(deadline.expired());
}

TEST(Deadline, IsNotNeededForAClashOrAFullGrid) {
  Random random(1);
  const Rules rules(25, {5, 5});
  Grid clash{.size = 25};
  clash[0] = clash[24] = 1;
  Deadline past = after_polls(0);
  EXPECT_EQ(find_solutions(clash, rules, 2, past).uniqueness(), Uniqueness::kUnsolvable);
  EXPECT_EQ(find_solutions(random_solution({5, 5}, random), rules, 2, past).uniqueness(),
            Uniqueness::kUnique);
}

TEST(Deadline, LeavesOutAVerdictOrReasonButNeverChangesOne) {
  Random random(2);
  const Rules rules(12, {3, 4});
  const Grid solution = random_solution({3, 4}, random);
  int verdicts_alone = 0;
  for (const auto& [holes, guesses] : {std::pair{50, 0}, {100, 0}, {85, 6}}) {
    const Grid puzzle = with_guesses(with_holes(solution, holes, random), guesses, rules, random);
    Deadline never;
    const Explanation whole = explain(puzzle, rules, never);
    Explanation cut;
    for (int polls = 0; !cut.reason; polls += 1 + polls / 8) {
      Deadline deadline = after_polls(polls);
      cut = explain(puzzle, rules, deadline);
      if (cut.solutions.uniqueness() == Uniqueness::kUndecided) continue;
      EXPECT_EQ(cut.solutions.uniqueness(), whole.solutions.uniqueness()) << puzzle;
      if (!cut.reason) ++verdicts_alone;
    }
    EXPECT_EQ(cut.reason, whole.reason) << puzzle;
  }
  EXPECT_GT(verdicts_alone, 0);
}

TEST(Deadline, LeavesMistakesUndecidedButNeverChangesThem) {
  Random random(3);
  const Rules rules(12, {3, 4});
  const Grid solution = random_solution({3, 4}, random);
  for (const auto& [holes, typos] : {std::pair{50, 3}, {50, 20}, {110, 5}, {110, 20}}) {
    const Grid puzzle = with_holes(solution, holes, random);
    const Grid attempt = with_typos(solution, typos, random);
    Deadline never;
    const Mistakes whole = find_mistakes(attempt, &puzzle, rules, never);
    Mistakes cut;
    for (int polls = 0; cut.status == Mistakes::Status::kUndecided; ++polls) {
      Deadline deadline = after_polls(polls);
      cut = find_mistakes(attempt, &puzzle, rules, deadline);
    }
    EXPECT_EQ(cut.status, whole.status) << attempt;
    EXPECT_EQ(cut.fixes.size(), whole.fixes.size()) << attempt;
    EXPECT_EQ(cut.alternatives.empty(), whole.alternatives.empty()) << attempt;
  }
}

}  // namespace
}  // namespace sudoku::detail::test
