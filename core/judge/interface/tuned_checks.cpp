// The yes or no for a clean classic 9×9, which needs no record and no rules.

#include "core/check/classic_batch.hpp"
#include "core/check/classic_check.hpp"
#include "core/text/forms/tuned_grid.hpp"
#include "sudoku/validator.hpp"

namespace sudoku {

std::optional<bool> is_classic_text_solved(std::string_view text) {
  const detail::Bytes bytes = detail::as_bytes(text);
  if (bytes.size() == detail::kClassicCells && detail::is_classic_solved(bytes.data(), '0'))
    return true;
  detail::ClassicCells cells;
  if (!detail::read_plain_grid(bytes, cells)) return std::nullopt;
  return detail::is_classic_solved(cells.data());
}

void is_solved_batch(const std::uint8_t* cells, std::size_t count, std::uint8_t* verdicts) {
  // A lone grid is the usual case, and is spared the set-up of the lanes.
  if (count == 1) {
    *verdicts = detail::is_classic_solved(cells) ? 1 : 0;
    return;
  }
  detail::check_classic_batch(cells, {verdicts, count});
}

}  // namespace sudoku
