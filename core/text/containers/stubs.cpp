#include "core/text/containers/stubs.hpp"

#include <algorithm>

#include "core/model/ascii.hpp"

namespace sudoku::detail {
namespace {

/// Whether digits look like an ordinary id, as "5", "53" and "0005" do.
bool is_common_id(std::string_view stub) {
  if (stub.size() < 3) return true;
  return stub.size() < kClassicSize && is_digit(stub.back()) &&
         stub.find_first_not_of('0') >= stub.size() - 1;
}

}  // namespace

Likeness likeness_to_puzzle(std::string_view stub, bool is_field, const Grid& answer) {
  const int length = static_cast<int>(stub.size());
  if (length > answer.cell_count()) return Likeness::kNone;
  int givens = 0;
  int kept = 0;
  int later_holes = 0;
  ValueSet in_row = 0;
  for (Cell cell = 0; cell < length; ++cell) {
    if (cell % answer.size == 0) in_row = 0;
    const auto value = static_cast<Value>(is_digit(stub[cell]) ? stub[cell] - '0' : kEmpty);
    if ((in_row & only(value)) != 0 || value > answer.size) return Likeness::kNone;
    in_row |= only(value);
    later_holes += value == kEmpty && givens > 0 ? 1 : 0;
    givens += value != kEmpty ? 1 : 0;
    kept += value == answer[cell] ? 1 : 0;
  }
  const bool is_telling = givens >= 3 || (givens > 0 && length > 5 && later_holes > 0);
  if (kept == givens && (is_telling || is_field)) {
    return is_telling || !is_common_id(stub) ? Likeness::kStrong : Likeness::kSlight;
  }
  // A wrong answer need not agree with its puzzle, so digits with holes among them count too. An id
  // has its zeros in front, and a Unix time has 10 or 13 digits and starts with 1.
  const bool is_time = (length == 10 || length == 13) && stub[0] == '1';
  const bool is_sparse = length >= kClassicSize && !is_time && later_holes >= 3 && givens >= 2;
  return is_sparse ? Likeness::kStrong : Likeness::kNone;
}

ShortLine::ShortLine(std::string_view text, int grids_above, bool follows_short_line)
    : grids_before(grids_above), has_one_before(follows_short_line) {
  constexpr std::size_t kMostDigits = 9;
  const auto digits = static_cast<std::size_t>(std::ranges::count_if(text, is_digit));
  if (digits == text.size() && digits <= kMostDigits) {
    number = 0;
    for (const char digit : text) number = 10 * number + (digit - '0');
  }
  const bool is_decimal = digits + 1 == text.size() && text.find('.') != text.npos;
  is_fraction = is_decimal && text.starts_with("0.");
  is_slight = digits <= 2 || (is_decimal && digits <= 4 && text.back() != '.');
}

ShortLine::Verdict ShortLine::judge(Next next) const {
  // A short line is decided after this many grids. At the top of a list it is then taken for a
  // count.
  constexpr int kMostWaiting = 1000;
  const bool is_year = number >= 1900 && number < 2100;
  if (is_fraction || (grids_before == 0 && (is_slight || is_year))) return Verdict::kSkipped;
  if (next == Next::kNotYetKnown) {
    if (grids_after >= kMostWaiting)
      return grids_before == 0 ? Verdict::kSkipped : Verdict::kCutGrid;
    return grids_after > std::max(number, 1) ? Verdict::kCutGrid : Verdict::kNotYetKnown;
  }
  const bool is_count = number == grids_after || (number == grids_before && grids_after == 0);
  const bool is_title = grids_before == 0 ? grids_after <= 1
                                          : grids_after == 1 && grids_before == 1 && has_one_before;
  const bool is_score = grids_before == 1 && (is_slight || has_one_before) &&
                        (grids_after == 0 || (grids_after == 1 && next == Next::kShortLine));
  return is_count || is_title || is_score ? Verdict::kSkipped : Verdict::kCutGrid;
}

}  // namespace sudoku::detail
