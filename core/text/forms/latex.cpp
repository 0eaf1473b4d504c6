// A LaTeX array, tabular or matrix, and the `sudoku` package's own environment:
//
//   \begin{array}{|ccc|ccc|ccc|} \hline 5 & 3 & \cdot & … \\ … \end{array}

#include <algorithm>
#include <utility>

#include "core/text/forms/forms.hpp"
#include "core/text/forms/tagged_table.hpp"

namespace sudoku::detail {
namespace {

/// Whether the name at `index` is that of an environment that holds a table.
bool names_table(Text line, std::size_t index) {
  const Text name = line.substr(index, end_of_letters(line, index) - index);
  return is_among(name, "array tabular sudoku") || name.ends_with(U"matrix");
}

class LatexReader {
 public:
  explicit LatexReader(Lines lines) : cursor_(lines) {}

  Rows read() {
    cursor_.skip_past("{");
    const std::u32string environment = cursor_.take_letters();
    cursor_.skip_past("}");
    is_sudoku_ = environment == U"sudoku";
    take_group('[', ']');
    if (is_among(environment, "array tabular")) read_columns(take_group('{', '}'));
    while (!cursor_.is_done() && !cursor_.take("\\end{")) take_next();
    return table_.finish();
  }

 private:
  std::u32string take_group(char32_t open, char32_t close) {
    std::u32string inside;
    if (cursor_.peek() != open) return inside;
    cursor_.take();
    for (int depth = 1; !cursor_.is_done();) {
      const char32_t character = cursor_.take();
      depth += static_cast<int>(character == open) - static_cast<int>(character == close);
      if (depth == 0) break;
      inside += character;
    }
    return inside;
  }

  /// Notes the bars in a specification such as `|ccc|ccc|`. One with arguments shows none.
  void read_columns(Text specification) {
    if (specification.find('{') != Text::npos) return;
    Separator before = Separator::kComma;
    for (const char32_t character : specification) {
      if (character == '|') before = is_bar(before) ? Separator::kHeavyBar : Separator::kBar;
      if (is_letter(character)) separators_.push_back(std::exchange(before, Separator::kComma));
    }
  }

  void start_cell(Place place) {
    table_.start_cell(place,
                      column_ < separators_.size() ? separators_[column_] : Separator::kComma);
    ++column_;
  }

  void add(char32_t character, Place place) {
    if (column_ == 0 && !is_space(character)) start_cell(place);
    table_.add(character, place);
  }

  void end_row() {
    table_.end_row();
    column_ = 0;
  }

  void take_next() {
    const Place place = cursor_.place();
    const char32_t character = cursor_.take();
    if (character == '\\') {
      take_command(place);
    } else if (is_sudoku_ && character == '|') {
      cursor_.take(".") ? end_row() : start_cell(place);
    } else if (character == '&') {
      if (column_ == 0) start_cell(place);
      start_cell(place);
    } else if (character == '%') {
      while (!cursor_.is_done() && cursor_.place().line == place.line) cursor_.take();
    } else if (!is_one_of(character, "{}$~")) {
      add(character, place);
    }
  }

  /// Commands that are not named here only change how their argument looks.
  void take_command(Place place) {
    const std::u32string name = cursor_.take_letters();
    if (name.empty()) {
      const char32_t character = cursor_.take();
      if (character == '_') add(character, place);
      if (character != '\\') return;
      take_group('[', ']');
      end_row();
    } else if (is_among(name, "hline hdashline midrule")) {
      table_.add_divider();
    } else if (is_among(name, "cdot square bullet times ast")) {
      add('.', place);
    } else if (is_among(name,
                        "color textcolor cellcolor rowcolor phantom hphantom hspace cline "
                        "noalign xhline")) {
      take_group('[', ']');
      take_group('{', '}');
    }
  }

  LineCursor cursor_;
  TaggedTable table_;
  std::vector<Separator> separators_;
  std::size_t column_ = 0;
  bool is_sudoku_ = false;
};

}  // namespace

bool starts_latex_table(Text line, std::size_t index) {
  return has_at(line, index, "\\begin{") && names_table(line, line.find('{', index) + 1);
}

std::size_t find_latex_table_end(Text line) {
  constexpr Text kEnd = U"\\end{";
  std::size_t i = line.find(kEnd);
  while (i != Text::npos && !names_table(line, i + kEnd.size())) i = line.find(kEnd, i + 1);
  return i == Text::npos ? i : std::min(line.find('}', i), line.size() - 1) + 1;
}

Rows read_latex_table(Lines lines) { return LatexReader(lines).read(); }

/// Strips the dollars and spacing commands of a row that is spaced by hand, as `$5 \quad 3 \quad
/// 4$` is.
void strip_latex_spaces(Line& line) {
  const Text text = line.text;
  const bool is_formula = text.find('\\') != Text::npos || std::ranges::count(text, '$') == 2;
  for (std::size_t i = 0; i < text.size() && is_formula; ++i) {
    if (text[i] == '$') line.hide(i, i + 1);
    if (text[i] != '\\' || i + 1 == text.size()) continue;
    const std::size_t end = std::max(end_of_letters(text, i + 1), i + 2);
    const Text name = text.substr(i + 1, end - i - 1);
    if (name == U" " || is_among(name, ", ; : quad qquad enspace")) line.replace(i, end, ' ');
    i = end - 1;
  }
}

}  // namespace sudoku::detail
