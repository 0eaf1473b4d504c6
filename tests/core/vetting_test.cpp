#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <string>

#include "core/judge/vetting/canonical.hpp"
#include "tests/core/support/grids.hpp"
#include "tests/core/support/records.hpp"

namespace sudoku::detail::test {
namespace {

std::array<int, 9> shuffled_lines(Random& random) {
  std::array bands{0, 3, 6};
  std::ranges::shuffle(bands, random);
  std::array<int, 9> lines{};
  for (int band = 0; band < 3; ++band) {
    const std::span part = std::span(lines).subspan(3 * band, 3);
    std::iota(part.begin(), part.end(), bands[band]);
    std::ranges::shuffle(part, random);
  }
  return lines;
}

Grid disguised(const Grid& grid, Random& random) {
  const auto rows = shuffled_lines(random);
  const auto columns = shuffled_lines(random);
  std::array<Value, 10> names{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  std::shuffle(names.begin() + 1, names.end(), random);
  const bool transposes = below(2, random) == 1;
  Grid copy{.size = 9};
  for (Cell cell = 0; cell < 81; ++cell) {
    const int row = rows[cell / 9];
    const int column = columns[cell % 9];
    copy[cell] = names[grid[transposes ? 9 * column + row : 9 * row + column]];
  }
  return copy;
}

TEST(CanonicalForm, IsTheSameForEveryDisguise) {
  Random random(1);
  for (int holes = 0; holes <= 81; ++holes) {
    const Grid grid = with_holes(random_solution({3, 3}, random), holes, random);
    const Grid form = canonical_form(grid);
    EXPECT_EQ(form.filled_count(), grid.filled_count());
    for (int i = 0; i < 3; ++i)
      ASSERT_EQ(line_of(canonical_form(disguised(grid, random))), line_of(form)) << line_of(grid);
  }
}

// Two givens share a line and a box, a line alone, a box alone, a band or stack alone, or nothing.
// In the last two cases their digits may be equal too.
TEST(CanonicalForm, TellsApartTheSevenGridsWithTwoGivens) {
  std::map<std::string, int> counts;
  for (Cell other = 1; other < 81; ++other) {
    const bool is_peer = other < 9 || other % 9 == 0 || (other < 27 && other % 9 < 3);
    for (Value digit = is_peer ? 2 : 1; digit <= 2; ++digit) {
      Grid grid{.size = 9};
      grid[0] = 1;
      grid[other] = digit;
      ++counts[line_of(canonical_form(grid))];
    }
  }
  Numbers sizes;
  for (const auto& [form, count] : counts) sizes.push_back(count);
  std::ranges::sort(sizes);
  EXPECT_EQ(sizes, (Numbers{4, 4, 12, 24, 24, 36, 36}));
}

TEST(Vetting, ChunksChangeNoPairAndNoTitle) {
  const std::string text =
      "Monday\r\n1.3.\r\n..12\r\n.1..\r\n4..1\r\n\r\n1234341221434321\r\n"
      "# Tuesday\r\n.234341221434321\r\nThé,1.34341221434321\r\n1234341221434321";
  for (const std::size_t chunk_size : {1, 7, 1000}) {
    EXPECT_EQ(check_in_chunks(text, chunk_size, {.report = true}),
              (std::vector<std::string>{"2: unique [Monday]", "9: unique [Tuesday]",
                                        "10: unique [Thé]"}));
  }
}

}  // namespace
}  // namespace sudoku::detail::test
