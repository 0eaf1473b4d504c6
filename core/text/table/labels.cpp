#include "core/text/table/labels.hpp"

#include <algorithm>
#include <cstdlib>

// `1 2 3 4 5 6 7 8 9` is a common first row and a common first column, so numbers are labels only
// where something sets them off.

namespace sudoku::detail {
namespace {

bool is_bullet(const Symbol& cell) {
  return cell.kind == Symbol::Kind::kEmptyMark && is_one_of(cell.code, "-*");
}

bool starts_sequence(const Symbol& cell) {
  return cell.is_letter() ? to_upper(cell.code) == 'A'
                          : cell.is_number() && cell.usual_value() <= 1;
}

bool follows(const Symbol& cell, const Symbol& previous) {
  if (cell.is_number())
    return previous.is_number() && cell.usual_value() == previous.usual_value() + 1;
  // Many label the ninth row J, as I looks like 1.
  const bool skips_i = to_upper(previous.code) == 'H' && to_upper(cell.code) == 'J';
  return cell.is_letter() && previous.is_letter() && (cell.code == previous.code + 1 || skips_i);
}

/// Whether a row is `size` column labels, with or without a corner cell.
bool is_header(const Row& row, int size) {
  const bool fits = row.width() == size || (row.width() == size + 1 && !is_sequence(row.cells));
  return fits && is_sequence(std::span(row.cells).last(size));
}

bool has_digit_after_first(const Row& row) {
  const auto is_given = [](const Symbol& cell) {
    return cell.is_number() && cell.usual_value() > 0;
  };
  return row.width() > 1 && std::ranges::any_of(std::span(row.cells).subspan(1), is_given);
}

bool first_cell_stands_apart(const Row& row) {
  if (row.width() <= 2) return false;
  const Separator after = row.cells[1].before;
  const bool is_numbered_item = row.cells[0].kind == Symbol::Kind::kNumber && row.width() <= 10 &&
                                row.count(Symbol::Kind::kNumber) == 1;
  return row.is_named || is_numbered_item ||
         (after >= Separator::kTab && after > row.cells[2].before);
}

/// Removes the first column of `rows` if it is labels, and with it a last column that repeats it,
/// and column labels in the header and the footer, which may be null.
void remove_row_labels(std::span<Row> rows, Row* header, Row* footer) {
  const int count = static_cast<int>(rows.size());
  const bool are_repeated = std::ranges::all_of(rows, [&](const Row& row) {
    return row.width() == count + 2 && row.cells.back().code == row.cells[0].code;
  });
  const int size = usual_width(rows) - (are_repeated ? 2 : 1);
  if (size < kMinSize || std::abs(count - size) > 1) return;
  if (header != nullptr && !is_header(*header, size)) header = nullptr;

  const bool are_letters =
      rows[0].cells[0].is_letter() && std::ranges::any_of(rows, has_digit_after_first);
  const bool are_bullets = is_bullet(rows[0].cells[0]);
  if (are_bullets && size != kClassicSize) return;
  const bool has_corner = are_bullets || header != nullptr ||
                          (rows[0].divider != Divider::kNone && rows[0].index == 0 &&
                           rows[0].delimiter == Separator::kBar);
  // A grid one size larger would show itself by its highest value.
  const auto is_larger = [&](const Row& row) { return row.highest_value() == size + 1; };
  const bool is_set_off = are_letters || (header != nullptr && header->is_header && !are_bullets) ||
                          std::ranges::all_of(rows, first_cell_stands_apart) ||
                          (has_corner && count == size && std::ranges::none_of(rows, is_larger));
  if (!is_set_off) return;
  for (Row& row : rows) {
    row.cells.erase(row.cells.begin());
    if (are_repeated) row.cells.pop_back();
    row.had_labels = true;
  }
  if (header != nullptr) clear(*header);
  if (footer != nullptr && is_header(*footer, size)) clear(*footer);
}

/// Whether the first of `rows` labels the columns of the rows below it, which have no labels.
bool is_lone_header(Table rows) {
  const int size = rows[0].width();
  if (size < kMinSize || std::ssize(rows) < size) return false;
  // pandas numbers the columns from 0.
  const bool is_numbered = rows[0].delimiter != Separator::kNone && rows[0].list == 0 &&
                           rows[0].cells[0].usual_value() == 0 && is_sequence(rows[0].cells);
  if (is_numbered && std::ssize(rows) == size + 1 && rows[0].index == 0) return true;
  const bool is_blank = rows[0].is_blank();
  const bool is_divided_off = rows[1].divider != Divider::kNone &&
                              (rows[2].divider == Divider::kNone || rows[0].bars != rows[1].bars);
  if (!is_divided_off || (!is_blank && !is_sequence(rows[0].cells))) return false;
  // In Markdown the header may be row 1. It is labels if a whole grid follows.
  if (std::ssize(rows) == size) return rows[0].bars.empty() && !is_blank;
  if (std::ssize(rows) == size + 1) return true;
  return rows[size + 1].gap > 0 && rows[size].gap <= rows[size - 1].gap;
}

}  // namespace

bool is_sequence(Symbols cells) {
  for (std::size_t i = 1; i < cells.size(); ++i) {
    if (!follows(cells[i], cells[i - 1])) return false;
  }
  return !cells.empty() && starts_sequence(cells[0]);
}

void remove_labels(Rows& rows) {
  const int count = static_cast<int>(rows.size());
  for (int begin = 0; begin < count; ++begin) {
    if (rows[begin].had_labels || rows[begin].cells.empty()) continue;
    const Symbol& first = rows[begin].cells[0];
    if (!starts_sequence(first) && !is_bullet(first)) continue;
    int end = begin + 1;
    for (; end < count && end - begin <= kMaxSize; ++end) {
      const Symbol& cell = rows[end].cells[0];
      const bool is_next_item = is_bullet(cell) && rows[end].gap == 0;
      if (is_bullet(first) ? !is_next_item : !follows(cell, rows[end - 1].cells[0])) break;
    }
    // A header of the next grid must not be taken for a footer.
    const bool ends_paragraph = end + 1 == count || (end + 1 < count && rows[end + 1].gap > 0 &&
                                                     rows[end + 1].divider == Divider::kNone);
    remove_row_labels(std::span(rows).subspan(begin, end - begin),
                      begin > 0 ? &rows[begin - 1] : nullptr,
                      ends_paragraph ? &rows[end] : nullptr);
  }
  remove_cleared(rows);

  // Letters are labels in any grid of digits.
  const bool has_digits = std::ranges::any_of(rows, has_digit_after_first);
  for (int i = 0; i < std::ssize(rows); ++i) {
    Row& row = rows[i];
    const bool is_letters = has_digits && row.width() >= kMinSize && row.width() <= kMaxSize &&
                            row.cells[0].is_letter() && is_sequence(row.cells);
    if (!row.is_header && !is_letters && !is_lone_header(std::span(rows).subspan(i))) continue;
    clear(row);
    rows[i + 1 < std::ssize(rows) ? i + 1 : std::max(i - 1, 0)].had_labels = true;
  }
  remove_cleared(rows);
}

}  // namespace sudoku::detail
