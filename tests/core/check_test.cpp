// The tuned check, the general one and a naive reference must agree.

#include "core/check/check.hpp"

#include <gtest/gtest.h>

#include <utility>
#include <vector>

#include "core/check/classic_batch.hpp"
#include "core/check/classic_check.hpp"
#include "core/text/decoding/decoder.hpp"
#include "sudoku/validator.hpp"
#include "tests/core/support/grids.hpp"
#include "tests/core/support/reference.hpp"

namespace sudoku::detail::test {
namespace {

constexpr BoxShape kClassicBox{3, 3};

std::vector<int> ints_of(const Grid& grid) { return {grid.cells().begin(), grid.cells().end()}; }

/// The classic houses, with boxes given as regions so that no tuned path is taken.
Rules untuned_classic_rules() {
  Variant variant;
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    variant.regions.push_back(cell / 27 * 3 + cell % 9 / 3);
  }
  return {kClassicSize, {}, variant};
}

/// Puts the grid among solved ones: in each lane in turn, and in the place after the last lane.
bool batch_agrees(std::span<const Value> cells, bool is_solved) {
  constexpr int kCount = simd::kLanes + 1;
  static const Grid solved = [] {
    Random random(7);
    return random_solution(kClassicBox, random);
  }();
  static int place = 0;
  place = (place + 1) % kCount;
  std::vector<Value> batch(kCount * kClassicCells);
  for (int i = 0; i < kCount; ++i)
    std::ranges::copy(i == place ? cells : solved.cells(), &batch[i * kClassicCells]);
  std::vector<std::uint8_t> verdicts(kCount, 2);
  check_classic_batch(batch.data(), verdicts);
  std::vector<std::uint8_t> expected(kCount, 1);
  expected[place] = is_solved ? 1 : 0;
  return verdicts == expected;
}

testing::AssertionResult all_agree(const Grid& grid) {
  static const Rules untuned = untuned_classic_rules();
  // No larger than the grid, so that ASan sees a read past its end.
  const std::vector<Value> cells(grid.cells().begin(), grid.cells().end());
  std::vector<std::uint8_t> digits = cells;
  for (std::uint8_t& digit : digits) digit += '0';

  const bool expected = is_solved_naively(ints_of(grid), kClassicBox);
  const bool is_in_range = std::ranges::max(cells) <= kClassicSize;
  const bool general = is_in_range && grid.is_full() && keeps_rules(grid, untuned);
  if (general == expected && is_classic_solved(cells.data()) == expected &&
      batch_agrees(cells, expected) &&
      is_classic_text_solved(as_text(digits)).value_or(false) == expected) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << testing::PrintToString(ints_of(grid));
}

TEST(Check, AgreesOnEveryByteInEveryCell) {
  Random random(1);
  const Grid solved = random_solution(kClassicBox, random);
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    Grid grid = solved;
    for (int byte = 0; byte < 256; ++byte) {
      grid[cell] = static_cast<Value>(byte);
      ASSERT_TRUE(all_agree(grid));
    }
  }
}

TEST(Check, AgreesOnEveryChangeAndEverySwap) {
  Random random(2);
  for (int round = 0; round < 2; ++round) {
    const Grid solved = random_solution(kClassicBox, random);
    for (Cell cell = 0; cell < kClassicCells; ++cell) {
      for (Value value = 0; value <= kClassicSize; ++value) {
        Grid grid = solved;
        grid[cell] = value;
        ASSERT_TRUE(all_agree(grid));
      }
      for (Cell other = 0; other < cell; ++other) {
        Grid grid = solved;
        std::swap(grid[cell], grid[other]);
        ASSERT_TRUE(all_agree(grid));
      }
    }
  }
}

TEST(Check, AgreesWhereOnlyBoxesBreak) {
  Random random(3);
  const Grid solved = random_solution(kClassicBox, random);
  for (int line = 0; line < kClassicSize; ++line) {
    for (int other = 0; other < line; ++other) {
      Grid rows = solved;
      Grid columns = solved;
      for (int i = 0; i < kClassicSize; ++i) {
        std::swap(rows[line * kClassicSize + i], rows[other * kClassicSize + i]);
        std::swap(columns[i * kClassicSize + line], columns[i * kClassicSize + other]);
      }
      ASSERT_TRUE(all_agree(rows));
      ASSERT_TRUE(all_agree(columns));
    }
  }
}

TEST(Check, AgreesWhereEveryNineIsAnotherByte) {
  Random random(4);
  const Grid solved = random_solution(kClassicBox, random);
  for (int byte = 0; byte < 256; ++byte) {
    Grid grid = solved;
    std::ranges::replace(grid.values, Value{9}, static_cast<Value>(byte));
    ASSERT_TRUE(all_agree(grid));
  }
}

TEST(Check, CountsTheSameRepeatsAsTheReferenceUnderSymmetries) {
  Random random(5);
  for (const BoxShape box : {BoxShape{2, 2}, {2, 3}, {3, 2}, {3, 3}, {3, 4}, {4, 4}, {5, 5}}) {
    const Rules rules(box.size(), box);
    for (int slips = 0; slips < 6; ++slips) {
      Grid grid = random_solution(box, random);
      for (int i = 0; i < slips; ++i)
        grid[below(grid.cell_count(), random)] = below(grid.size + 1, random);
      const int repeats = count_repeats_naively(ints_of(grid), box);
      for (int round = 0; round < 10; ++round) {
        const Grid image = shuffled(grid, box, random);
        ASSERT_EQ(std::ssize(find_violations(image, nullptr, rules)), repeats) << image;
        ASSERT_TRUE(box != kClassicBox || all_agree(image));
      }
    }
  }
}

TEST(Check, SeesAChangeToEachGiven) {
  Random random(6);
  const Grid solved = random_solution(kClassicBox, random);
  const Rules rules(kClassicSize, kClassicBox);
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    Grid puzzle = with_holes(solved, 50, random);
    EXPECT_TRUE(keeps_classic_givens(solved.values.data(), puzzle.values.data()));
    puzzle[cell] = solved[cell] % kClassicSize + 1;
    EXPECT_FALSE(keeps_classic_givens(solved.values.data(), puzzle.values.data()));
    const std::vector<Violation> violations = find_violations(solved, &puzzle, rules);
    ASSERT_EQ(violations.size(), 1U);
    EXPECT_EQ(violations[0].cells, std::vector{cell});
  }
}

TEST(Check, OffersTheValuesThatAddNoRepeat) {
  Random random(7);
  const BoxShape box{2, 3};
  const Grid puzzle = with_holes(random_solution(box, random), 24, random);
  const auto candidates = find_candidates(puzzle, Rules(box.size(), box));
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    for (Value value = 1; puzzle[cell] == kEmpty && value <= puzzle.size; ++value) {
      Grid grid = puzzle;
      grid[cell] = value;
      EXPECT_EQ((candidates[cell] & only(value)) != 0,
                count_repeats_naively(ints_of(grid), box) == 0);
    }
  }
}

TEST(Check, DescribesEachViolation) {
  const Grid grid = grid_of("1114....4....4.1");
  const Grid puzzle = grid_of("12..3...........");
  const Rules rules(4, {2, 2}, {.diagonals = true});
  std::vector<std::string> messages;
  for (const Violation& violation : find_violations(grid, &puzzle, rules)) {
    messages.push_back(violation.message);
  }
  EXPECT_EQ(messages, (std::vector<std::string>{
                          "r1c2 is 1, but the puzzle gives 2 there.",
                          "r2c1 is empty, but the puzzle gives 3 there.",
                          "Row 1 has three 1s, at r1c1, r1c2 and r1c3, and no 2 or 3.",
                          "Box 1 has two 1s, at r1c1 and r1c2.",
                          "Box 3 has two 4s, at r3c1 and r4c2.",
                          "The main diagonal has two 1s, at r1c1 and r4c4.",
                      }));
}

}  // namespace
}  // namespace sudoku::detail::test
