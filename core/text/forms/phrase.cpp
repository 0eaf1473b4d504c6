// Makes a row of words, and leaves the prose around it.

#include "core/text/forms/phrase.hpp"

#include <algorithm>
#include <functional>

#include "core/text/forms/words.hpp"

namespace sudoku::detail {
namespace {

/// Whether a word could be one cell, or a cell's pencil marks, which ascend as in "1479".
bool could_be_marks(const Token& word) {
  return (word.length() == 2 && symbol_of(word.text).is_entered) || word.text == U"." ||
         (std::ranges::all_of(word.text, is_digit) &&
          std::ranges::adjacent_find(word.text, std::greater_equal{}) == word.text.end());
}

bool have_one_length(Words words) {
  return std::ranges::all_of(words, [&](auto& word) { return word.length() == words[0].length(); });
}

/// Whether words are the rows of a grid and then a full stop, as in "1234 3412 2143 4321."
bool ends_sentence(Words words) {
  return words.size() >= kMinSize && words[0].length() == std::ssize(words) &&
         words.back().text.ends_with('.') && words.back().length() == words[0].length() + 1 &&
         have_one_length(words.first(words.size() - 1));
}

void add_cell(Symbol symbol, Separator before, int offset, const Line& line, Row& row) {
  symbol.before = before;
  symbol.place = line.place_of(offset);
  symbol.offset = offset;
  row.cells.push_back(symbol);
}

class RowReader {
 public:
  RowReader(const Phrase& phrase, RowHabits habits, Rows& rows)
      : phrase_(phrase), habits_(habits), rows_(rows) {}

  int read(Words all) {
    const int word_count = static_cast<int>(std::ranges::count_if(all, &Token::length));
    if (take_column_names(all)) return 0;
    Words words = all;
    is_as_long_as_row_ = word_count >= kMinSize && word_count <= kClassicSize;
    int prose = 0;
    if (!are_even_groups(words)) {
      for (const Token& word : words) prose += is_prose(word) ? 1 : 0;
      if (!habits_.has_no_prose) words = without_prose_at_ends(words);
      const auto strays = prose - std::ssize(all) + std::ssize(words);
      const auto blanks = std::ssize(all) - word_count;
      // A title in a sheet, such as ",Monday,,,,,,,", is no row with one bad cell.
      const bool is_title =
          blanks > 0 && prose > 0 && prose == word_count && phrase_.delimiter != Separator::kBar;
      if (is_title || 4 * strays > std::ssize(words)) return word_count;
      if (strays > 0 && !is_spaced(words) && has_lower_case_word(words)) return word_count;
    }
    const bool is_named = words.data() != all.data();
    std::vector<Token> groups;
    if (is_named && ends_sentence(words)) {
      groups.assign(words.begin(), words.end());
      groups.back().text.remove_suffix(1);
      words = groups;
    }
    return take_row(words, is_named) ? prose : word_count;
  }

 private:
  bool is_prose(const Token& word) const {
    // A word such as `u1` is an entered value in a row of an .sdx file, and elsewhere a name.
    if (!is_as_long_as_row_ && word.length() == 2 && symbol_of(word.text).is_entered) return true;
    return detail::is_prose(word.text, phrase_.alphabet);
  }

  bool has_lower_case_word(Words words) const {
    return std::ranges::any_of(words, [&](const Token& word) {
      return word.length() > 1 && end_of_letters(word.text, 0) == word.text.size() &&
             is_lower(word.text[1]) && is_prose(word);
    });
  }

  bool take_column_names(Words words) {
    if (words.size() < kMinSize || words.back().length() < 2) return false;
    std::vector<Text> names;
    for (const Token& word : words) names.push_back(word.text);
    std::optional<Row> header = read_column_names(names, phrase_.line.place_of(words[0].offset));
    if (header) rows_.push_back(std::move(*header));
    return header.has_value();
  }

  Words without_prose_at_ends(Words words) const {
    while (!words.empty() && is_prose(words.front())) words = words.subspan(1);
    while (!words.empty() && is_prose(words.back())) words = words.first(words.size() - 1);
    // The number of a list item, as in "3. 198342567", is no cell.
    const bool is_numbered_item = words.size() == 2 && words[0].length() == 2 &&
                                  words[0].text[1] == '.' && words[1].length() == kClassicSize;
    return words.subspan(is_numbered_item ? 1 : 0);
  }

  /// Whether words are equal groups of cells, as in "53. .7. ..." or "FCPE MIJL AHBG KOND". They
  /// are judged together, since one alone could pass for prose.
  bool are_even_groups(Words words) const {
    if (words.empty() || !have_one_length(words)) return false;
    if (words.size() == 1) return is_string_of_cells(words[0].text, phrase_.alphabet);
    const bool are_groups = words[0].length() > (words.size() > kMinSize ? 2 : 1);
    return are_groups && could_be_cells(words, words[0].length() * std::ssize(words));
  }

  bool could_be_cells(Words words, int count) const {
    Tally tally(phrase_.alphabet);
    for (const Token& word : words) {
      if (symbol_of(word.text).kind != Symbol::Kind::kEmptyMark) tally.add(word.text);
    }
    return tally.could_be_cells(count);
  }

  bool is_in_three_boxes() const {
    const auto bars = std::ranges::count_if(
        phrase_.tokens, [](const Token& token) { return is_bar(token.separator); });
    return bars == 2 || bars == 4;
  }

  /// Whether each word is one cell, or else each character.
  bool is_spaced(Words words) const {
    const int count = static_cast<int>(words.size());
    if (count < kMinSize && !habits_.has_word_for_each_cell) return false;
    int single = 0;
    int blank = 0;
    for (const Token& word : words) {
      // Empty fields do not turn a row such as "534678912" into one number.
      if (word.text.empty()) ++blank;
      if (is_one_cell(word.text) && !word.text.empty()) ++single;
    }
    if (2 * single >= count - blank) return true;
    const bool is_sparse = blank >= kShortestRow && count - blank <= 2 && single > 0;
    // "12 34 56 78" is a row in groups, and nine words of nine digits are a grid.
    const bool could_be_groups =
        have_one_length(words) &&
        (count != kClassicSize || (words[0].length() == count && !is_in_three_boxes()));
    return is_sparse ||
           (count >= kMinSize && !could_be_groups && std::ranges::all_of(words, could_be_marks));
  }

  bool take_row(Words words, bool is_named) {
    Row row{.delimiter = phrase_.delimiter, .is_spaced = is_spaced(words), .is_named = is_named};
    row.cells.reserve(words.size());
    for (const Token& word : words) {
      if (row.is_spaced) {
        add_cell(symbol_of(word.text), word.separator, word.offset, phrase_.line, row);
      } else {
        add_characters(word, phrase_.line, row);
      }
    }
    for (const Token& token : phrase_.tokens) {
      if (is_bar(token.separator)) row.bars.push_back(token.offset);
    }
    const bool has_cells = !row.is_blank() || (row.width() >= kMinSize && !is_named);
    if (!has_cells && row.bars.size() < 2) return false;
    // No sentence is made of so many single characters.
    const bool is_spelt_out = row.is_spaced && row.width() >= kClassicSize - kRowSlack;
    const int count = habits_.may_be_partial ? std::max(row.width(), kMaxSize) : row.width();
    if (!is_spelt_out && !could_be_cells(words, count)) return false;

    row.start = phrase_.line.place_of(words.empty() ? row.bars[0] : words[0].offset);
    add_row(std::move(row));
    return true;
  }

  /// Spaced grids on one line, with a stronger separator between them, are several.
  void add_row(Row row) {
    if (row.width() > kLongestRow && strongest_separator(row.cells) >= Separator::kTab) {
      Rows pieces = split(row);
      const auto is_grid = [](const Row& piece) { return size_for_cells(piece.width()) > 5; };
      if (std::ranges::any_of(pieces, is_grid)) {
        for (Row& piece : pieces) rows_.push_back(std::move(piece));
        return;
      }
    }
    rows_.push_back(std::move(row));
  }

  const Phrase& phrase_;
  RowHabits habits_;
  Rows& rows_;
  bool is_as_long_as_row_ = false;
};

/// The number that ends a name such as "C4" or "Col 4", or -1.
int number_in_name(Text name) {
  const std::size_t letters = end_of_letters(name, 0);
  const Symbol number = symbol_of(trimmed(name.substr(letters)));
  return letters > 0 && number.is_number() ? number.usual_value() : -1;
}

}  // namespace

int read_row(Words words, const Phrase& phrase, RowHabits habits, Rows& rows) {
  return RowReader(phrase, habits, rows).read(words);
}

void add_characters(const Token& word, const Line& line, Row& row) {
  if (row.cells.empty()) row.cells.reserve(word.text.size());
  for (int i = 0; i < word.length(); ++i) {
    const Separator before = i == 0 ? word.separator : Separator::kNone;
    add_cell(symbol_of(word.text[i]), before, word.offset + i, line, row);
  }
}

std::optional<Row> read_column_names(std::span<const Text> names, Place start) {
  // A first name without a number is the corner above the row labels.
  if (!names.empty() && number_in_name(names[0]) < 0) names = names.subspan(1);
  if (names.size() < kMinSize || names.size() > kMaxSize) return std::nullopt;
  const int first = number_in_name(names[0]);
  if (first != 0 && first != 1) return std::nullopt;
  Row header{.start = start, .gap = 2, .is_spaced = true, .is_header = true};
  for (const Text name : names) {
    const int number = first + header.width();
    if (number_in_name(name) != number || name[0] != names[0][0]) return std::nullopt;
    header.cells.push_back({.kind = Symbol::Kind::kNumber, .code = number, .place = start});
  }
  return header;
}

}  // namespace sudoku::detail
