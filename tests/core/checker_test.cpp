#include "sudoku/checker.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>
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
      const std::vector<Record> records = read_slowly(as_bytes(text));
      ASSERT_EQ(details_of(read_in_chunks(as_bytes(text), text.size())), details_of(records))
          << text;
      for (const auto reports : {CheckOptions::Reports::kAll, CheckOptions::Reports::kFailures}) {
        const auto expected = check_slowly(records, {.reports = reports});
        for (const std::size_t chunk_size : {1, 170, 1000, 100000})
          ASSERT_EQ(check_in_chunks(text, chunk_size, {.reports = reports}), expected) << text;
      }
    }
  }
}

TEST(Checker, FastPathLeavesAFullStopToTheReader) {
  std::string text;
  for (int line = 0; line < 6; ++line) text += "Try " + std::string(80, '0') + ".\n";
  const std::vector<std::string> lines = check_in_chunks(text, text.size());
  EXPECT_EQ(lines, check_slowly(read_slowly(as_bytes(text))));
  EXPECT_TRUE(lines.back().starts_with("6: unreadable The grid has 80 cells"));
}

TEST(Checker, PausesBetweenSearches) {
  // No search decides this puzzle in its time, which is longer than a step.
  std::string text;
  for (int i = 0; i < 5; ++i) text += std::string(625, '.') + "\n";
  Checker checker({.options = {.rules = {{.type = "anti-knight"}, {.type = "non-consecutive"}}},
                   .unique = true,
                   .timeout = std::chrono::milliseconds(20)});
  checker.add_text(text);
  const Checker::Step step = checker.step();
  EXPECT_EQ(step.reports.size(), 1U);
  EXPECT_EQ(step.next, Checker::Next::kStep);
}

TEST(Checker, SaysWhyAPuzzleIsNotUnique) {
  const std::vector<std::string> lines =
      check_in_chunks("1.3...12.1..4..1\n................\n11..............\n12343412214.....\n",
                      1000, {.unique = true});
  EXPECT_EQ(lines, (std::vector<std::string>{
                       "1: unique",
                       "2: multiple The puzzle has more than one solution. ................",
                       "3: unsolvable The puzzle has no solution. Row 1 has two 1s, at r1c1 and "
                       "r1c2. Box 1 has two 1s, at r1c1 and r1c2. 11..............",
                       "4: unique",
                   }));
}

constexpr const char* kSolved = "1234341221434321\n";
constexpr const char* kTypo = "1134341221434321\n";

std::vector<RecordReport> reports_of(std::istream& source, const CheckOptions& options = {}) {
  std::vector<RecordReport> reports;
  const Summary summary =
      check_all(source, options, {[&](const RecordReport& report) { reports.push_back(report); }});
  EXPECT_EQ(summary.records, reports.size());
  return reports;
}

TEST(CheckAll, CountsAStreamOfManyChunks) {
  std::string text;
  for (int i = 0; i < 5000; ++i) text += i % 100 == 0 ? kTypo : kSolved;
  std::istringstream source(text);
  const Summary summary = check_all(source);
  EXPECT_EQ(summary.records, 5000U);
  EXPECT_EQ(summary.passed, 4950U);
  EXPECT_EQ(summary.counts.invalid, 50U);
}

TEST(CheckAll, TakesAnswersFromASecondStream) {
  std::istringstream puzzles("1.3...12.1..4..1\n2...............\n");
  std::istringstream answers(std::string(kSolved) + kSolved);
  const Summary summary = check_all(puzzles, answers);
  EXPECT_EQ(summary.counts.solved, 1U);
  EXPECT_EQ(summary.counts.invalid, 1U);
}

TEST(CheckAll, NeverPassesAStreamThatFails) {
  std::ifstream missing("no such file");
  const std::vector<RecordReport> reports = reports_of(missing);
  ASSERT_EQ(reports.size(), 1U);
  EXPECT_EQ(reports[0].failure->error->code, "stream-failed");
}

TEST(CheckAll, FailsEveryRecordUnderWrongOptions) {
  const std::string solved =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179\n";
  std::istringstream source(solved + solved + solved);
  const Summary summary = check_all(source, {.options = {.rules = {{.type = "killer"}}}});
  EXPECT_EQ(summary.counts.unreadable, 3U);
  EXPECT_EQ(Checker({.options = {.size = 3}}).error()->code, "impossible-option");
}

TEST(CheckAll, GivesDetailsOnlyUpToTheLimit) {
  std::istringstream source(std::string(kSolved) + kTypo + kTypo);
  const std::vector<RecordReport> reports = reports_of(source, {.detail_limit = 1});
  const Failure& first = *reports[1].failure;
  const Failure& second = *reports[2].failure;
  EXPECT_TRUE(first.grid && first.violations.size() == 3);
  EXPECT_TRUE(!second.grid && second.violations.empty());
  EXPECT_EQ(second.message, first.message);
}

TEST(CheckAll, FindsTheDuplicateOfAPuzzleThatGotNoReport) {
  Checker checker({.report = true, .reports = CheckOptions::Reports::kFailures});
  checker.add_grid("1.3...12.1..4..1");
  EXPECT_TRUE(checker.step().reports.empty());
  checker.add_grid(std::string("1.3...12.1..4..1,") + kTypo);
  EXPECT_EQ(checker.step().reports.at(0).vetting->duplicate_of, 0U);
}

}  // namespace
}  // namespace sudoku::detail::test
