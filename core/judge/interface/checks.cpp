#include "core/check/check.hpp"
#include "core/judge/interface/ask.hpp"
#include "core/judge/verdict.hpp"
#include "sudoku/validator.hpp"

namespace sudoku {

using detail::Record;
using detail::Rules;

bool is_solved(GridView grid) {
  const auto* const text = std::get_if<std::string_view>(&grid.content());
  const std::optional<bool> verdict =
      text != nullptr ? is_classic_text_solved(*text) : std::nullopt;
  return verdict ? *verdict : is_solved(grid, {});
}

bool is_solved(GridView grid, const Options& options) {
  detail::Judge judge(options);
  Record record = read_grid(grid, judge.settings().reading());
  const Rules* const rules = judge.prepare(record);
  return rules != nullptr &&
         status_of(record, is_faultless(record, *rules)) == Validation::Status::kSolved;
}

Validation validate(GridView grid, const Options& options) {
  return detail::ask<Validation>(grid, options,
                                 [](const Record& record, const Rules& rules, Validation& result) {
                                   result.violations = find_violations(record, rules);
                                   result.status = status_of(record, result.violations.empty());
                                 });
}

Candidates candidates(GridView grid, const Options& options) {
  return detail::ask<Candidates>(
      grid, options, [](const Record& record, const Rules& rules, Candidates& result) {
        result.status = ReadStatus::kOk;
        result.candidates = list_candidates(record.grid, find_candidates(record.grid, rules));
      });
}

std::optional<Error> check_options(const Options& options) {
  return error_of(detail::Judge(options).settings());
}

}  // namespace sudoku
