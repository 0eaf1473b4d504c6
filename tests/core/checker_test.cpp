#include "core/judge/streams/checker.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tests/core/support/grids.hpp"
#include "tests/core/support/records.hpp"

namespace sudoku::detail::test {
namespace {

/// Rows of a data set, many with one character changed, dropped or added.
std::string rough_rows(const char* pattern, Random& random) {
  std::string text;
  for (int row = 0; row < 40; ++row) {
    const Grid solution = random_solution({3, 3}, random);
    std::string line =
        message(pattern, {line_of(with_holes(solution, 45, random)), line_of(solution)});
    const std::string slips = "05.,\" \r\n#[x:";
    const int place = below(static_cast<int>(line.size()), random);
    line.replace(place, below(2, random), below(2, random), slips[below(12, random)]);
    text += line;
  }
  return text;
}

TEST(Checker, FastPathAndChunksChangeNoVerdict) {
  Random random(1);
  for (const char* header : {"", "puzzle,solution\n", "solution,puzzle\n"}) {
    for (const char* pattern : {"{},{}\n", "17,\"{}\",\"{}\",2.5,very_hard_puzzles_of_2006\r\n",
                                "{}\n{}\n", "{}\t{} \n"}) {
      const std::string text = header + rough_rows(pattern, random);
      const std::vector<Record> records = read_slowly(bytes_of(text));
      ASSERT_EQ(details_of(read_in_chunks(bytes_of(text), text.size())), details_of(records))
          << text;
      const auto expected = check_slowly(records);
      for (const std::size_t chunk_size : {1, 170, 1000, 100000}) {
        ASSERT_EQ(check_in_chunks(bytes_of(text), chunk_size), expected) << text;
      }
    }
  }
}

TEST(Checker, FastPathLeavesAFullStopToTheReader) {
  std::string text;
  for (int line = 0; line < 6; ++line) text += "Try " + std::string(80, '0') + ".\n";
  const std::vector<std::string> lines = check_in_chunks(bytes_of(text), text.size());
  EXPECT_EQ(lines, check_slowly(read_slowly(bytes_of(text))));
  EXPECT_TRUE(lines.back().starts_with("6: unreadable The grid has 80 cells"));
}

TEST(Checker, PausesBetweenSearchesAndLosesNothing) {
  static double time = 0;
  const Checker::Settings settings{
      .unique = true, .clock = [] { return time += 5; }, .timeout_ms = 1e9};
  const std::string text =
      "1234341221434...\n................\n11..............\n.234341221434321\n";
  Reports reports;
  std::string many;
  for (int i = 0; i < 100; ++i) many += text;
  Checker checker({}, settings);
  checker.intake().hungry()->add(bytes_of(many + "End\n" + many));
  EXPECT_LT(checker.step(reports).records, 10);

  const std::vector<std::string> lines = check_in_chunks(bytes_of(text), 1000, {}, settings);
  EXPECT_EQ(lines, (std::vector<std::string>{
                       "1: unique",
                       "2: multiple The puzzle has more than one solution. ................",
                       "3: unsolvable The puzzle has no solution. Row 1 has two 1s, at r1c1 and "
                       "r1c2. Box 1 has two 1s, at r1c1 and r1c2. 11..............",
                       "4: unique",
                   }));
}

}  // namespace
}  // namespace sudoku::detail::test
