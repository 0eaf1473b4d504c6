#include <gtest/gtest.h>

#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "sudoku/checker.hpp"
#include "sudoku/names.hpp"

namespace sudoku {
namespace {

struct Case {
  std::string head;
  std::string text;
};

std::vector<Case> read_cases() {
  std::vector<Case> cases;
  std::ifstream file(READER_CASES);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("=== ")) {
      cases.push_back({line});
    } else if (!cases.empty()) {
      cases.back().text += line + '\n';
    }
  }
  return cases;
}

TEST(ReaderCases, EachRecordHasItsStatus) {
  const std::vector<Case> cases = read_cases();
  ASSERT_FALSE(cases.empty());
  for (const auto& [head, text] : cases) {
    const std::size_t first_bar = head.find('|');
    const std::size_t last_bar = head.rfind('|');
    CheckOptions options;
    if (last_bar + 1 < head.size()) options.options.fields.answer = head.substr(last_bar + 2);
    std::string statuses = " ";
    const auto add = [&](const RecordReport& report) {
      statuses.append(name_of(report.status)).append(" ");
    };
    std::istringstream source(text);
    EXPECT_GT(check_all(source, options, {add}).records, 0U);
    EXPECT_EQ(statuses, head.substr(first_bar + 1, last_bar - first_bar - 1)) << head;
  }
}

}  // namespace
}  // namespace sudoku
