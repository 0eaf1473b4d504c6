// A whole grid as one word, perhaps among other grids, ids and ratings:
//
//   17  53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79  7.2

#include <algorithm>

#include "core/text/forms/forms.hpp"
#include "core/text/forms/phrase.hpp"
#include "core/text/forms/words.hpp"

namespace sudoku::detail {
namespace {

/// Whether a word could be a whole grid. A number such as numpy's 5.000000000000000000e+00 is long
/// enough, but is one cell.
bool could_be_grid(const Token& word, const Alphabet& alphabet) {
  return word.length() >= kShortestGrid && is_string_of_cells(word.text, alphabet) &&
         (word.text.find('+') == Text::npos || !is_one_cell(word.text));
}

/// Whether a word is a line of dots that only fills space, as in "Solving ....................
/// done".
bool is_leader(const Token& word) {
  return std::ranges::none_of(word.text, is_digit) && word.text.find(U"......") != Text::npos &&
         size_for_cells(word.length()) == 0 && word.length() < kClassicCells - kClassicSize;
}

/// The first word, and the short words of cells after it that are as long.
Words even_stretch(Words words, const Alphabet& alphabet) {
  const auto width = [](const Token& word) { return std::max(word.length(), 1); };
  std::size_t count = 1;
  while (count < words.size() && width(words[count]) == width(words[0]) &&
         width(words[0]) <= kClassicSize && !is_prose(words[count].text, alphabet)) {
    ++count;
  }
  return words.first(count);
}

/// Whether short words make up another grid, and are not further columns.
bool is_spaced_grid(Words stretch) {
  const auto filled = std::ranges::count_if(stretch, &Token::length);
  return filled >= kMinSize &&
         std::max(stretch[0].length(), 1) * std::ssize(stretch) >= kLongStretch;
}

/// Whether a grid ends a sentence, so that its final dot or question mark is no empty cell.
bool ends_sentence(const Token& word) {
  const bool is_spare = size_for_cells(word.length() - 1) != 0 ||
                        (word.length() <= kClassicCells && word.text.find('0') != Text::npos);
  return word.separator == Separator::kSpace && is_spare &&
         word.text.find_first_of(U".?") + 1 == word.text.size();
}

/// Whether a word is 81 digits with points between the thousands, as in 534.678.912.…
bool has_thousands_points(Text word) {
  constexpr std::size_t kGroup = 4;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (is_digit(word[i]) == (i % kGroup == kGroup - 1)) return false;
  }
  return word.size() == kClassicCells / 3 * kGroup - 1;
}

/// Exports write a grid of digits as the number that it looks like: 5346…179.0, 5.346…179E+80, or
/// with points between the thousands.
Row read_word(Token word, const Line& line) {
  const bool has_one_point = std::ranges::count(word.text, '.') == 1;
  const bool is_scientific = has_one_point && word.length() == kClassicCells + 5 &&
                             word.text[1] == '.' && has_at(word.text, kClassicCells + 1, "e+80");
  const bool is_float =
      has_one_point && word.length() == kClassicCells + 2 && word.text.ends_with(U".0");
  const bool is_number = is_scientific || is_float || has_thousands_points(word.text);
  word.text.remove_suffix(is_scientific ? 4 : is_float ? 1 : 0);
  Row row{.start = line.place_of(word.offset)};
  add_characters(word, line, row);
  if (is_number) std::erase_if(row.cells, [](const Symbol& cell) { return cell.code == '.'; });
  return row;
}

/// Whether a word stands for a missing grid in a list of grids, as in `[grid, null, grid]`.
bool lacks_grid(const Token& word, const Phrase& phrase, Words words) {
  const auto is_item = [](const Token& other) {
    return other.length() >= kShortestGrid || other.text.empty() ||
           is_among(other.text, "null none");
  };
  return phrase.is_whole_list && word.length() < kShortestGrid && is_item(word) &&
         std::ranges::all_of(words, is_item);
}

}  // namespace

std::optional<int> read_one_line(const Phrase& phrase, Rows& rows) {
  int longest = 0;
  for (const Token& token : phrase.tokens) {
    if (token.length() > longest && token.is_word() && could_be_grid(token, phrase.alphabet)) {
      longest = token.length();
    }
  }
  if (longest == 0) return std::nullopt;
  const std::vector<Token> words = list_fields(phrase, Ends::kBare).value_or(list_words(phrase));
  const std::size_t first_row = rows.size();
  int taken = 0;
  int prose = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    Token word = words[i];
    if (is_leader(word) && (words.size() > 1 || is_letter(word.text[0]))) {
      ++prose;
    } else if (lacks_grid(word, phrase, words)) {
      const Place place = phrase.line.place_of(word.offset);
      rows.push_back({.cells = {{.place = place}}, .start = place});
    } else if (is_companion(word.text, longest, phrase.alphabet)) {
      if (i > 0 && ends_sentence(word)) word.text.remove_suffix(1);
      rows.push_back(read_word(word, phrase.line));
      ++taken;
    } else {
      const Words stretch = even_stretch(Words(words).subspan(i), phrase.alphabet);
      prose += is_spaced_grid(stretch) ? read_row(stretch, phrase, {}, rows)
                                       : std::ranges::count_if(stretch, &Token::length);
      i += stretch.size() - 1;
    }
  }
  // Two words of 16 on a line are a pair of 4×4 grids, not rows.
  for (Row& row : std::span(rows).subspan(first_row)) {
    row.is_whole_grid = longest > kLongestRow || taken == 2;
  }
  return prose;
}

}  // namespace sudoku::detail
