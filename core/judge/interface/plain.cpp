#include "sudoku/plain.hpp"

#include <algorithm>

#include "core/check/houses.hpp"
#include "core/judge/results.hpp"
#include "core/judge/settings.hpp"
#include "core/judge/verdict.hpp"
#include "core/text/plain/plain_text.hpp"

namespace sudoku::plain {
namespace {

using detail::Record;
using detail::Rules;

/// Fills in `reading`, and returns the record's houses, or nothing if it is unreadable.
std::optional<Rules> read(GridView grid, const Options& options, Record& record, Reading& reading) {
  constexpr auto kNotPlain = detail::ErrorCode::kNotPlain;
  detail::Settings settings(options, detail::read_plain);
  const auto is_ascii = [](char c) { return c >= ' ' && c <= '~'; };
  if (!std::ranges::all_of(options.alphabet.value_or(""), is_ascii))
    settings.reject(kNotPlain, "Only an alphabet in ASCII is read here.");
  if (!options.rules.empty())
    settings.reject(kNotPlain, "Only houses and givens are checked here.");

  record = read_plain(grid, settings.reading());
  // Marks in the puzzle are rules for its answer.
  if (settings.fit(record) && record.info)
    record.refuse(kNotPlain, {}, "Only houses and givens are checked here.");
  const auto houses_with = [&](detail::BoxShape box) {
    return Rules::houses_only(record.grid.size, box, settings.houses());
  };
  if (!record.error) {
    settings.note_other_boxes(
        record, [&](detail::BoxShape box) { return !has_repeat(record.grid, houses_with(box)); });
  }
  set_reading(record, reading);
  return record.error ? std::nullopt : std::optional(houses_with(record.box));
}

}  // namespace

Validation validate(GridView grid, const Options& options) {
  Validation result;
  Record record;
  const std::optional<Rules> houses = read(grid, options, record, result);
  if (!houses) return result;
  if (record.puzzle)
    add_changed_givens(record.grid, *record.puzzle, {record.alphabet}, result.violations);
  add_repeats(record.grid, *houses, {record.alphabet}, result.violations);
  if (const detail::Grid* const stored = record.stored_solution())
    add_disagreements(record.grid, *stored, {record.alphabet}, result.violations);
  result.status = status_of(record, result.violations.empty());
  return result;
}

Candidates candidates(GridView grid, const Options& options) {
  Candidates result;
  Record record;
  const std::optional<Rules> houses = read(grid, options, record, result);
  if (!houses) return result;
  result.status = ReadStatus::kOk;
  result.candidates = list_candidates(record.grid, find_free_values(record.grid, houses->houses()));
  return result;
}

}  // namespace sudoku::plain
