#include "core/text/plain_line.hpp"

#include <algorithm>
#include <utility>

#include "core/text/read_options.hpp"
#include "core/text/words.hpp"

namespace sudoku {
namespace {

using Position = const std::uint8_t*;

constexpr int kLongestWord = 64;

constexpr bool is_separator(std::uint8_t c) {
  return c == ',' || c == ' ' || c == '\t' || c == ';';
}

constexpr bool is_simple(std::uint8_t c) {
  return is_digit(c) || is_letter(c) || c == '.' || c == '_' || c == '-' || c == '+';
}

/// The end of a word that the Reader would skip beside a grid, or null.
Position skip_word(Position begin, Position limit) {
  Position end = begin;
  int dots = 0;
  for (; end < limit && is_simple(*end); ++end) dots += *end == '.' ? 1 : 0;
  if (end - begin < kLongRun && dots < 2) return end;
  if (end - begin > kLongestWord) return nullptr;
  std::array<char32_t, kLongestWord> word;
  const Text text(word.data(), std::copy(begin, end, word.data()));
  return is_companion(text, kClassicCells, {}) ? nullptr : end;
}

/// Whether the last of 81 characters may be a full stop, as zeros mark the empty cells.
bool may_end_sentence(Position grid) {
  const Position last = grid + kClassicCells - 1;
  if (grid[-1] == ',' || *last != '.') return false;
  while (grid != last && *grid != '0') ++grid;
  return grid != last;
}

/// Reads a field, and returns its end, or null.
Position read_field(Position start, Position at, Position limit, PlainLine& line) {
  const bool is_quoted = *at == '"';
  if (is_quoted) ++at;
  if (line.grid_count < 2 && limit - at > kClassicCells && !is_simple(at[kClassicCells]) &&
      read_plain_cells(at, line.grids[line.grid_count])) {
    if (at != start && may_end_sentence(at)) return nullptr;
    if (line.grid_count++ == 0) line.column = static_cast<int>(at - start) + 1;
    at += kClassicCells;
  } else {
    const Position word = std::exchange(at, skip_word(at, limit));
    if (at != nullptr && at != word) line.has_other_words = true;
    if (at != nullptr && at - word <= kClassicSize)
      line.other_characters += static_cast<int>(at - word);
  }
  if (at == nullptr || at == limit) return nullptr;
  if (!is_quoted) return at;
  return *at == '"' && at + 1 < limit ? at + 1 : nullptr;
}

}  // namespace

bool read_plain_line(Bytes text, Columns header, PlainLine& line) {
  const Position limit = text.data() + std::min<std::size_t>(text.size(), kMaxLineLength);
  line.grid_count = 0;
  line.has_other_words = false;
  line.other_characters = 0;
  for (Position at = text.data(); at < limit; ++at) {
    at = read_field(text.data(), at, limit, line);
    if (at == nullptr) return false;
    if (is_separator(*at)) continue;
    if (*at == '\r' && at + 1 < limit) ++at;
    line.length = static_cast<int>(at + 1 - text.data());
    line.answer_index = line.grid_count == 2 && !header.solution_first ? 1 : 0;
    return *at == '\n' && line.other_characters < kLongStretch &&
           line.grid_count > (header.has_pairs ? 1 : 0);
  }
  return false;
}

Record record_of(const PlainLine& line, int line_number) {
  Record record = record_of(line.answer(), {line_number, line.column});
  if (const ClassicCells* puzzle = line.puzzle()) copy_cells(*puzzle, record.puzzle.emplace());
  return record;
}

}  // namespace sudoku
