#include "sudoku/validator.hpp"

#include <gtest/gtest.h>

#include "sudoku/plain.hpp"

namespace sudoku::test {
namespace {

using Cells = std::vector<int>;

const Cells kSolution{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
constexpr const char* kPuzzle = "1.3. ..12 .1.. 4..1";
constexpr const char* kEmpty = ".... .... .... ....";

/// The sentence that an app would make of a template and its parts.
std::string fill(const Wording& wording) {
  std::string text = wording.message_template;
  std::string last;
  for (std::size_t open = 0; (open = text.find('{', open)) != text.npos; open += last.size()) {
    const std::string name = text.substr(open + 1, text.find('}', open) - open - 1);
    last = name != "s" ? "<missing>" : last == "1" ? "" : "s";
    for (const Part& part : wording.parts) {
      if (part.name != name) continue;
      const int* const number = std::get_if<int>(&part.value);
      last = number != nullptr ? std::to_string(*number) : std::get<std::string>(part.value);
    }
    text.replace(open, name.size() + 2, last);
  }
  return text;
}

TEST(Validator, SaysWhetherATextIsSolved) {
  std::string line =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
  EXPECT_TRUE(is_solved(line));
  line[40] = '7';
  EXPECT_FALSE(is_solved(line));
  EXPECT_TRUE(is_solved("Answer: [[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]"));
  EXPECT_FALSE(is_solved("1234 3412 2143 432."));
  EXPECT_FALSE(is_solved({}));
}

TEST(Validator, GivesViolationsThatOutliveTheirText) {
  const Validation result = validate(std::string("11.. .... .... ...."));
  EXPECT_EQ(validate("1... .... .... ....").status, Validation::Status::kIncomplete);
  EXPECT_EQ(result.status, Validation::Status::kInvalid);
  EXPECT_EQ(result.size, 4);
  EXPECT_EQ(result.cells, (Cells{1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
  ASSERT_EQ(result.violations.size(), 2U);
  EXPECT_EQ(result.violations[0].cells, (Cells{0, 1}));
  EXPECT_EQ(result.violations[1].message, "Box 1 has two 1s, at r1c1 and r1c2.");
}

TEST(Validator, NamesThePlaceAndCauseOfAFault) {
  const Validation result = validate("1234\n341\n2143\n4321");
  EXPECT_EQ(result.status, Validation::Status::kUnreadable);
  ASSERT_TRUE(result.error);
  EXPECT_EQ(result.error->code, "row-length");
  EXPECT_EQ(result.error->message, "Row 2 has 3 cells; it needs 4.");
  EXPECT_EQ(result.error->line, 2);
  EXPECT_EQ(analyze("").status, Analysis::Status::kUnreadable);
}

TEST(Validator, JudgesAPuzzle) {
  const Analysis unique = analyze("1.3. ..12 .1.. 4..1");
  EXPECT_EQ(unique.status, Analysis::Status::kUnique);
  EXPECT_EQ(unique.solutions,
            (std::vector<Cells>{{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}}));
  const Analysis open = analyze(std::string(16, '.'));
  EXPECT_EQ(open.status, Analysis::Status::kMultiple);
  EXPECT_EQ(open.solutions.size(), 2U);
  EXPECT_EQ(analyze("11.. .... .... ....").status, Analysis::Status::kUnsolvable);
  EXPECT_EQ(analyze(std::string(625, '.'), std::chrono::seconds(0)).status,
            Analysis::Status::kUndecided);
}

TEST(Validator, TakesAGridInEveryForm) {
  const std::vector<std::uint8_t> bytes(kSolution.begin(), kSolution.end());
  const std::vector<Cells> rows{{1, 2, 3, 4}, {3, 4, 1, 2}, {2, 1, 4, 3}, {4, 3, 2, 1}};
  const Grid grid{4, kSolution};
  const Array mixed{
      {{"1 2 3 4"}, {"3,4,1,2"}, {"2143"}, {std::vector<Element>{{4.0}, {"3"}, {2.0}, {1.0}}}}};
  const AnyGrid owned = std::string("1234341221434321");
  const Validation result = validate(grid);
  for (const GridView view : std::initializer_list<GridView>{
           kSolution, {bytes.data(), bytes.size()}, rows, grid, mixed, owned, result}) {
    EXPECT_TRUE(is_solved(view));
    EXPECT_EQ(validate(view).cells, kSolution);
    EXPECT_EQ(validate(view).box, (BoxShape{2, 2}));
  }
}

TEST(Validator, RefusesCellsThatAreNoGrid) {
  Cells wrapped = kSolution;
  wrapped[5] = 260;
  EXPECT_EQ(validate(wrapped).error->code, "out-of-range");
  EXPECT_EQ(validate(wrapped).error->cell, 5);
  EXPECT_EQ(validate(Cells(15, 1)).error->code, "cell-count");
  EXPECT_EQ(validate(Cells(1 << 20, 1)).error->code, "cell-count");
  EXPECT_EQ(validate(Cells{}).error->code, "empty-input");
  EXPECT_EQ(validate(std::vector<Cells>{{1, 2, 3, 4}, {3, 4, 1}, {2, 1, 4, 3}, {4, 3, 2, 1}})
                .error->message,
            "Row 2 has 3 cells; it needs 4.");
  EXPECT_EQ(validate(Grid{9, kSolution}).error->code, "size-mismatch");
  EXPECT_EQ(validate(Grid{-1, kSolution}).error->code, "size-mismatch");
  EXPECT_EQ(validate(Grid{4, kSolution, BoxShape{2, 0}}).error->code, "size-mismatch");
  EXPECT_EQ(validate(AnyGrid{}).error->code, "wrong-type");
}

TEST(Validator, KeepsEveryOption) {
  EXPECT_TRUE(is_solved(kSolution, {.puzzle = kPuzzle, .size = 4, .box = {{2, 2}}}));
  EXPECT_FALSE(is_solved(kSolution, {.puzzle = "2..............."}));
  EXPECT_FALSE(is_solved(kSolution, {.size = 9}));
  EXPECT_FALSE(is_solved(kSolution, {.diagonals = true}));
  EXPECT_FALSE(is_solved(kSolution, {.extra_houses = {{0, 6}}}));
  EXPECT_FALSE(is_solved(kSolution, {.rules = {{.type = "cage", .cells = {0, "r1c2"}, .sum = 4}}}));
  EXPECT_TRUE(is_solved("WORD RDWO OWDR DROW", {.alphabet = "WORD"}));
  Cells by_rows;
  for (int cell = 0; cell < 25; ++cell) by_rows.push_back(-7 * (cell / 5));
  EXPECT_TRUE(is_solved("12345 23451 34512 45123 51234", {.regions = by_rows}));
}

TEST(Validator, NamesAnOptionThatIsWrongInItself) {
  const std::vector<std::pair<Options, std::string>> cases{
      {{.size = 3},
       "impossible-option: The size option gives a size of 3; sizes run from 4 to 25."},
      {{.limit = 0}, "impossible-option: The limit option must be 1 or more."},
      {{.rules = {{.type = "ratio", .cells = {0}}}},
       "impossible-option: rules[0] (ratio) has 1 cell; it needs 2."},
      {{.rules = {{.type = "sum", .cells = {0}}}},
       "malformed-option: rules[0] (sum) needs a number in \"sum\"."},
      {{.rules = {{.type = "sum", .cells = {0}, .value = 3}}},
       "malformed-option: rules[0] (sum) has the unknown field \"value\". It takes cells and sum."},
      {{.rules = {{.type = "odd", .cells = {"a1"}}}},
       "malformed-option: rules[0] (odd) needs an array of indexes or of names such as r1c2 in "
       "\"cells\"."},
  };
  for (const auto& [options, expected] : cases) {
    const Error error = validate(kSolution, options).error.value();
    EXPECT_EQ(error.code + ": " + error.message, expected);
    EXPECT_EQ(error.input, Error::Input::kOptions);
    EXPECT_EQ(check_options(options)->message, error.message);
    EXPECT_FALSE(is_solved(kSolution, options));
  }
  EXPECT_FALSE(check_options({.size = 9}));
}

TEST(Validator, GivesATemplateThatMakesEachMessage) {
  const Options options{.puzzle = ".2.............4",
                        .rules = {{.type = "cage", .cells = {0, 1}, .sum = 3},
                                  {.type = "thermo", .cells = {2, 3}},
                                  {.type = "arrow", .cells = {4, 5}, .circle = {0}},
                                  {.type = "values", .cells = {0}, .values = {2, 3}}}};
  const Validation result = validate("1331 44.. .... ....", options);
  ASSERT_EQ(result.violations.size(), 10U);
  for (const Violation& violation : result.violations)
    EXPECT_EQ(fill(violation), violation.message);
  EXPECT_EQ(result.violations[6].message_template,
            "The cage at r{gridRow}c{gridColumn} adds up to {actual}; it needs {expected}.");
  const Error error = validate(kSolution, {.puzzle = "1234\n341\n2143\n4321"}).error.value();
  EXPECT_EQ(fill(error), "In the puzzle: Row 2 has 3 cells; it needs 4.");
}

TEST(Validator, ListsCandidatesAndMistakes) {
  const Candidates open = candidates(kPuzzle);
  EXPECT_EQ(open.candidates[0], std::nullopt);
  EXPECT_EQ(open.candidates[1], (Cells{2, 4}));

  const Mistakes mistakes = find_mistakes("143. ..12 .1.. 4..1", {.puzzle = kPuzzle});
  EXPECT_EQ(name_of(mistakes.status), "found");
  EXPECT_TRUE(mistakes.certain);
  EXPECT_EQ(mistakes.message, "r1c2 is 4; it should be 2.");
  EXPECT_EQ(find_mistakes(kPuzzle).status, Mistakes::Status::kNone);
}

TEST(Validator, ExplainsAndCounts) {
  EXPECT_EQ(explain(".2.4 .4.2 2143 4321").undetermined, (Cells{0, 2, 4, 6}));
  const Options options{.rules = {{.type = "odd", .cells = {5}}, {.type = "even", .cells = {0}}}};
  const Explanation reason = explain("1... .... .... ....", options);
  EXPECT_EQ(reason.contradiction, Cells{0});
  EXPECT_EQ(reason.contradicting_rules, Cells{1});
  EXPECT_EQ(count_solutions(kEmpty).count, 288U);
  EXPECT_EQ(count_solutions(kEmpty, {.limit = 5}).status, SolutionCount::Status::kAtLeast);
}

TEST(Validator, TakesMarksAsData) {
  Grid grid = validate(kPuzzle);
  grid.marks.resize(16);
  grid.marks[0] = Cells{3};
  grid.marks[1] = Cells{4, 3};
  const Mistakes mistakes = find_mistakes(grid);
  EXPECT_EQ(mistakes.marks[0], std::nullopt);
  EXPECT_EQ(mistakes.marks[1], (Cells{3, 4}));
  EXPECT_EQ(mistakes.lost_marks.value().at(0).value, 2);
  EXPECT_EQ(analyze(grid).status, Analysis::Status::kUnsolvable);
  grid.marks[1] = Cells{5};
  EXPECT_EQ(validate(grid).error->cell, 1);
  grid.marks.pop_back();
  EXPECT_EQ(validate(grid).error->message, "The marks are for 15 cells; a 4×4 grid has 16.");
}

TEST(Validator, ParsesAndFormats) {
  const std::vector<ParsedRecord> records =
      parse("id,a,b\n7,1234341221434321,x\n8,123,y\n", {.fields = {.answer = "a"}});
  ASSERT_EQ(records.size(), 2U);
  EXPECT_EQ(records[0].id, "7");
  EXPECT_EQ(records[1].status, ReadStatus::kUnreadable);
  EXPECT_EQ(format(records[0]).text, "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1");
  EXPECT_EQ(format(kSolution, {FormatOptions::Style::kLine, "WORD"}).text, "WORDRDWOOWDRDROW");
  EXPECT_EQ(format(kSolution, {.alphabet = "ABCDEF"}).error->code, "size-mismatch");
  EXPECT_EQ(decode_text(std::string_view("\xFF\xFEh\0i\0", 6)), "hi");
}

TEST(Validator, GivesALinksRulesInTheFormThatItTakes) {
  const Validation link = validate(
      R"({"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"killercage":[{"cells":["R1C1","R1C2"],"value":"4"}]})");
  const std::vector<Rule> rules = link.info.value().rules;
  ASSERT_EQ(rules.size(), 1U);
  EXPECT_EQ(rules[0].sum, 4);
  EXPECT_EQ(validate(kSolution, {.rules = rules}).violations.at(0).type, "cage");
}

TEST(Validator, NamesNoFunctionOfJavaScript) {
  for (const std::string& text :
       {std::string(17 << 20, ' '), std::string("1234341221434321\n1234341221434321")})
    EXPECT_EQ(validate(text).error->message.find("checkAll"), std::string::npos);
}

TEST(PlainChecks, AgreeWithTheWholeLibraryOrRefuse) {
  const Options options{.puzzle = kPuzzle, .diagonals = true};
  const Validation small = plain::validate("1134 3412 2143 4321", options);
  const Validation whole = validate("1134 3412 2143 4321", options);
  ASSERT_EQ(small.violations.size(), whole.violations.size());
  EXPECT_EQ(small.violations.back().message, whole.violations.back().message);
  EXPECT_EQ(plain::candidates(kPuzzle).candidates, candidates(kPuzzle).candidates);
  EXPECT_EQ(plain::validate("Answer: 1234341221434321").error->code, "not-plain");
  EXPECT_EQ(plain::validate(kSolution, {.rules = {{.type = "anti-king"}}}).error->code,
            "not-plain");
  const Grid sukaku{4, Cells(16), std::nullopt, ValueLists(16, Cells{2})};
  EXPECT_EQ(plain::validate(kSolution, {.puzzle = sukaku}).error->code, "not-plain");
}

}  // namespace
}  // namespace sudoku::test
