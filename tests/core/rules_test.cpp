#include "core/rules/rules.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "tests/core/support/grids.hpp"

namespace sudoku::detail::test {
namespace {

std::vector<int> cells_of(const House& house) {
  return {house.cells().begin(), house.cells().end()};
}

TEST(BoxShape, DefaultIsTheSquarestWideOne) {
  EXPECT_EQ(default_box_shape(4), (BoxShape{2, 2}));
  EXPECT_EQ(default_box_shape(6), (BoxShape{2, 3}));
  EXPECT_EQ(default_box_shape(12), (BoxShape{3, 4}));
  EXPECT_EQ(default_box_shape(22), (BoxShape{2, 11}));
  EXPECT_FALSE(default_box_shape(7));
}

TEST(Rules, BoxesAreNumberedInReadingOrder) {
  const Rules rules(6, {2, 3});
  ASSERT_EQ(rules.houses().size(), 18U);
  EXPECT_EQ(cells_of(rules.houses()[12 + 1]), (std::vector{3, 4, 5, 9, 10, 11}));
  EXPECT_EQ(cells_of(rules.houses()[12 + 2]), (std::vector{12, 13, 14, 18, 19, 20}));
}

TEST(Rules, VariantsAreMoreHouses) {
  Variant variant{.diagonals = true, .regions = {0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3}};
  variant.extra_houses.push_back({.length = 2, .storage = {5, 10}});
  const Rules rules(4, {}, variant);
  ASSERT_EQ(rules.houses().size(), 15U);
  EXPECT_EQ(rules.houses()[9].type, HouseType::kRegion);
  EXPECT_EQ(cells_of(rules.houses()[9]), (std::vector{3, 6, 7, 11}));
  EXPECT_EQ(cells_of(rules.houses()[12]), (std::vector{0, 5, 10, 15}));
  EXPECT_EQ(cells_of(rules.houses()[13]), (std::vector{3, 6, 9, 12}));
  EXPECT_EQ(cells_of(rules.houses()[14]), (std::vector{5, 10}));
}

TEST(Rules, OnlyPlainNineByNineIsClassic) {
  EXPECT_TRUE(Rules(9, {3, 3}).is_classic());
  EXPECT_FALSE(Rules(9, {3, 3}, {.diagonals = true}).is_classic());
  EXPECT_FALSE(Rules(4, {2, 2}).is_classic());
}

TEST(Rules, EveryHouseOfASolutionHoldsEveryValue) {
  Random random(1);
  for (const BoxShape box : {BoxShape{2, 2}, {3, 2}, {3, 3}, {2, 6}, {5, 5}}) {
    const Grid grid = random_solution(box, random);
    const Rules rules(box.size(), box);
    for (const House& house : rules.houses()) {
      ValueSet seen = 0;
      for (const Cell cell : house.cells()) seen |= only(grid[cell]);
      EXPECT_EQ(seen, all_values(box.size())) << grid;
    }
  }
}

}  // namespace
}  // namespace sudoku::detail::test
