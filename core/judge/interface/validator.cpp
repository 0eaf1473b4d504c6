#include "sudoku/validator.hpp"

#include "core/check/describe.hpp"
#include "core/judge/settings.hpp"
#include "core/judge/verdict.hpp"
#include "core/search/search.hpp"
#include "core/text/forms/tuned_grid.hpp"
#include "core/text/reader/parser.hpp"

namespace sudoku {
namespace {

using namespace detail;

using Milliseconds = std::chrono::duration<double, std::milli>;

double now() { return Milliseconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

Numbers numbers_of(const Grid& grid) { return {grid.cells().begin(), grid.cells().end()}; }

/// Reads the text, and if it can be read, has `answer` fill in the rest of the result.
template <typename Result, typename Answer>
Result ask(std::string_view text, Answer answer) {
  Result result;
  Options options;
  Record record = read_single(bytes_of(text), options.reading());
  if (const Rules* const rules = options.apply(record)) {
    result.size = record.grid.size;
    result.cells = numbers_of(record.grid);
    answer(record, *rules, result);
  } else {
    const ReadError& error = *record.error;
    result.error = {name_of(error.code), error.message, error.place.line, error.place.column};
  }
  return result;
}

Validation::Status status_of(const Verdict& verdict) {
  switch (verdict.status) {
    case RecordStatus::kSolved:
      return Validation::Status::kSolved;
    case RecordStatus::kIncomplete:
      return Validation::Status::kIncomplete;
    case RecordStatus::kUnconfirmed:
      return Validation::Status::kUnconfirmed;
    default:
      return Validation::Status::kInvalid;
  }
}

Analysis::Status status_of(const Solutions& found, const Record& record) {
  if (is_unconfirmed(found, record)) return Analysis::Status::kUnconfirmed;
  switch (found.uniqueness()) {
    case Uniqueness::kUnique:
      return Analysis::Status::kUnique;
    case Uniqueness::kMultiple:
      return Analysis::Status::kMultiple;
    case Uniqueness::kUnsolvable:
      return Analysis::Status::kUnsolvable;
    default:
      return Analysis::Status::kUndecided;
  }
}

}  // namespace

bool is_solved(std::string_view text) {
  const std::optional<bool> verdict = check_plain_grid(bytes_of(text));
  return verdict ? *verdict : validate(text).status == Validation::Status::kSolved;
}

Validation validate(std::string_view text) {
  return ask<Validation>(text, [](const Record& record, const Rules& rules, Validation& result) {
    const Verdict verdict = judge(record, rules);
    result.status = status_of(verdict);
    for (const Violation& violation : verdict.violations) {
      result.violations.push_back(
          {cells_of(violation, record.grid), describe(std::span(&violation, 1), record)});
    }
  });
}

Analysis analyze(std::string_view text, Milliseconds timeout) {
  return ask<Analysis>(text, [&](const Record& record, const Rules& rules, Analysis& result) {
    Deadline deadline(now, timeout.count());
    const Solutions found =
        find_solutions(record.puzzle_or_grid(), *PuzzleRules(record, rules), 2, deadline);
    result.status = status_of(found, record);
    for (std::size_t i = 0; i < found.count; ++i)
      result.solutions.push_back(numbers_of(found.first[i]));
  });
}

}  // namespace sudoku
