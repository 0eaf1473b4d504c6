#include "core/text/spans.hpp"

#include <algorithm>
#include <functional>

#include "core/text/words.hpp"

namespace sudoku {
namespace {

using Words = std::span<const Token>;

int length_of(const Token& word) { return static_cast<int>(word.text.size()); }

/// Pencil marks are written in order.
bool is_ascending(const Token& word) {
  return std::ranges::all_of(word.text, is_digit) &&
         std::ranges::adjacent_find(word.text, std::greater_equal{}) == word.text.end();
}

bool have_one_length(Words words) {
  const auto is_as_first = [&](const Token& word) {
    return length_of(word) == length_of(words[0]);
  };
  return std::ranges::all_of(words, is_as_first);
}

class SpanReader {
 public:
  SpanReader(const Span& span, const Alphabet& alphabet, Runs& runs)
      : span_(span), alphabet_(alphabet), runs_(runs), delimiter_(find_delimiter(span)) {}

  int read() {
    const std::vector<Token> all = list_words(span_, delimiter_);
    const int word_count = static_cast<int>(std::ranges::count_if(all, length_of));
    if (const int taken = take_long_words(all); taken != 0) return word_count - taken;

    Words words = all;
    int prose = 0;
    if (!are_even_groups(words)) {
      for (const Token& word : words) prose += is_prose(word) ? 1 : 0;
      // Each element of a list is a cell, however odd.
      if (!span_.is_whole_list || delimiter_ != Separator::kComma)
        words = without_prose_at_ends(words);
      const auto strays = prose - std::ssize(all) + std::ssize(words);
      if (4 * strays > std::ssize(words)) return word_count;
    }
    if (!take_run(words, words.data() != all.data())) return word_count;
    return prose;
  }

 private:
  Words without_prose_at_ends(Words words) const {
    while (!words.empty() && is_prose(words.front())) words = words.subspan(1);
    while (!words.empty() && is_prose(words.back())) words = words.first(words.size() - 1);
    const bool is_numbered_item = words.size() == 2 && length_of(words[0]) == 2 &&
                                  words[0].text[1] == '.' && length_of(words[1]) == kClassicSize;
    return words.subspan(is_numbered_item ? 1 : 0);
  }

  /// Words that are long enough to be grids stand alone. What is around them is left, unless it is
  /// a spaced grid.
  int take_long_words(Words words) {
    int longest = 0;
    for (const Token& word : words) {
      const bool is_longer = length_of(word) > std::max(longest, kShortestGrid - 1);
      if (is_longer && is_string_of_cells(word.text, alphabet_)) longest = length_of(word);
    }
    if (longest == 0) return 0;
    const std::size_t first_run = runs_.size();
    int taken = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
      Token word = words[i];
      if (!is_companion(word.text, longest, alphabet_)) {
        const Words stretch = even_stretch(words.subspan(i));
        const bool is_grid = stretch.size() > 1 &&
                             length_of(word) * std::ssize(stretch) >= kLongStretch &&
                             take_run(stretch, false);
        taken += is_grid ? static_cast<int>(stretch.size()) : 0;
        i += stretch.size() - 1;
        continue;
      }
      if (word.column != words[0].column && ends_sentence(word)) word.text.remove_suffix(1);
      add_characters(word, runs_.emplace_back(Run{.start = {span_.line, word.column}}));
      ++taken;
    }
    // Two words of 16 on a line are a pair of 4×4 grids, not rows.
    for (Run& run : std::span(runs_).subspan(first_run))
      run.is_whole_grid = longest > kLongestRow || taken == 2;
    return taken;
  }

  /// The first word, and the short words of cells after it that are as long.
  Words even_stretch(Words words) const {
    std::size_t count = 1;
    while (count < words.size() && length_of(words[count]) == length_of(words[0]) &&
           length_of(words[0]) <= kClassicSize && !is_prose(words[count])) {
      ++count;
    }
    return words.first(count);
  }

  /// A grid after a space, whose one dot or question mark is no empty cell.
  static bool ends_sentence(const Token& word) {
    const bool is_spare = size_for_cells(length_of(word) - 1) != 0 ||
                          (length_of(word) <= kClassicCells && word.text.find('0') != Text::npos);
    return word.separator == Separator::kSpace && is_spare &&
           word.text.find_first_of(U".?") + 1 == word.text.size();
  }

  /// As in "53. .7. ..." or "FCPE MIJL AHBG KOND", where no word can be judged alone.
  bool are_even_groups(Words words) const {
    if (words.empty() || !have_one_length(words)) return false;
    if (words.size() == 1) return is_string_of_cells(words[0].text, alphabet_);
    // "C1 C2 C3 C4 C5" are names.
    const bool are_groups = length_of(words[0]) > (words.size() > kMinSize ? 2 : 1);
    return are_groups && could_be_cells(words, length_of(words[0]) * std::ssize(words));
  }

  bool could_be_cells(Words words, int count) const {
    Tally tally(alphabet_);
    for (const Token& word : words) {
      if (symbol_of(word.text).kind != Symbol::Kind::kEmptyMark) tally.add(word.text);
    }
    return tally.could_be_cells(count);
  }

  bool is_prose(const Token& word) const {
    if (is_one_cell(word.text)) return word.text.size() == 1 && is_ornament(word.text[0]);
    Tally tally(alphabet_);
    tally.add(word.text);
    const bool is_name = length_of(word) <= 3 && is_letter(word.text[0]) && is_digit(word.text[1]);
    return !tally.is_mostly_plain() || is_name || is_identifier(word.text);
  }

  /// Whether each word is one cell, or else each character.
  bool is_spaced(Words words) const {
    const int count = static_cast<int>(words.size());
    // "12|34" is a row of a 4×4.
    if (count < kMinSize && !span_.is_in_list && delimiter_ != Separator::kTab) return false;
    int single = 0;
    int blank = 0;
    for (const Token& word : words) {
      // Empty fields do not turn a row such as "534678912" into one number.
      if (word.text.empty()) ++blank;
      if (is_one_cell(word.text) && !word.text.empty()) ++single;
    }
    if (2 * single >= count - blank) return true;
    const bool is_sparse = blank >= kShortestRow && count - blank <= 2 && single > 0;
    return is_sparse || (count >= kMinSize && !have_one_length(words) &&
                         std::ranges::all_of(words, is_ascending));
  }

  void add_characters(const Token& word, Run& run) const {
    if (run.cells.empty()) run.cells.reserve(word.text.size());
    for (int i = 0; i < length_of(word); ++i) {
      add(symbol_of(word.text[i]), i == 0 ? word.separator : Separator::kNone, word.column + i,
          run);
    }
  }

  void add(Symbol symbol, Separator before, int column, Run& run) const {
    symbol.before = before;
    symbol.place = {span_.line, column};
    run.cells.push_back(symbol);
  }

  bool take_run(Words words, bool is_named) {
    Run run{.delimiter = delimiter_, .is_spaced = is_spaced(words), .is_named = is_named};
    run.cells.reserve(words.size());
    for (const Token& word : words) {
      if (run.is_spaced) {
        add(symbol_of(word.text), word.separator, word.column, run);
      } else {
        add_characters(word, run);
      }
    }
    for (const Token& token : span_.tokens) {
      const bool is_bar = token.separator == Separator::kBar;
      if (is_bar || token.separator == Separator::kHeavyBar) run.bars.push_back(token.column);
    }
    // A frame may leave most of a row as spaces, and a list may go on in the next line.
    const bool may_be_part = run.bars.size() >= 2 || span_.is_in_list;
    const int count = may_be_part && run.width() <= kMaxSize ? kMaxSize : run.width();
    const bool has_cells = !run.is_blank() || (run.width() >= kMinSize && !is_named);
    if (!has_cells && run.bars.size() < 2) return false;
    // No sentence is made of so many single characters.
    const bool is_spelt_out = run.is_spaced && run.width() >= kClassicSize - kRowSlack;
    if (!is_spelt_out && !could_be_cells(words, count)) return false;

    run.start = {span_.line, words.empty() ? run.bars[0] : words[0].column};
    add_run(std::move(run));
    return true;
  }

  /// Spaced grids on one line, with a stronger separator between them, are several runs.
  void add_run(Run run) {
    const bool may_be_several =
        run.width() > kLongestRow && strongest_separator(run.cells) >= Separator::kTab;
    if (may_be_several) {
      Runs pieces = split(run);
      if (std::ranges::any_of(pieces,
                              [](Run& piece) { return size_for_cells(piece.width()) > 5; })) {
        for (Run& piece : pieces) runs_.push_back(std::move(piece));
        return;
      }
    }
    runs_.push_back(std::move(run));
  }

  const Span& span_;
  const Alphabet& alphabet_;
  Runs& runs_;
  Separator delimiter_;
};

}  // namespace

int read_span(const Span& span, const Alphabet& alphabet, Runs& runs) {
  return SpanReader(span, alphabet, runs).read();
}

}  // namespace sudoku
