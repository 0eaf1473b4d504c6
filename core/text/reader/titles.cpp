#include "core/text/reader/titles.hpp"

#include "core/model/ascii.hpp"
#include "core/text/decoding/characters.hpp"
#include "core/text/decoding/line.hpp"
#include "core/text/syntax/field.hpp"
#include "core/text/syntax/names.hpp"

namespace sudoku::detail {
namespace {

constexpr std::size_t kLongestTitle = 200;
/// A minified file may be one line, which must not be looked through for each of its grids.
constexpr std::size_t kMostLineBytes = 2048;
constexpr const char* kSeparators = " \t,;|\"";

/// Strips marks that stand apart from the words or at both ends, as in "## Monday" and
/// "**Monday**". Those in "#12", "=1+1", "C++" and "Hard ***" are the title's own.
std::string_view without_decoration(std::string_view text) {
  constexpr const char* kMarks = "#/*=-+_`%>;|\"";
  for (;;) {
    text = trimmed(text);
    const std::size_t begin = text.find_first_not_of(kMarks);
    if (begin == text.npos) return {};
    const std::size_t end = text.find_last_not_of(kMarks) + 1;
    if (begin > 0 && end < text.size() && text.front() == text.back()) {
      text = text.substr(begin, end - begin);
    } else if (begin > 0 && text[begin] == ' ') {
      text.remove_prefix(begin);
    } else if (text.back() == ':' || text.back() == ',' ||
               (end < text.size() && text[end - 1] == ' ' && text.back() != '*')) {
      text = text.substr(0, std::min(end, text.size() - 1));
    } else {
      return text;
    }
  }
}

/// The title in a text. Empty if the text is markup, or only says "Puzzle" or the like.
std::string_view as_title(std::string_view text) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  text = without_decoration(text.substr(0, kMostLineBytes));
  if (text.empty() || text.size() > kLongestTitle) return {};
  if (is_one_of(text.front(), "[]{}<\\") || is_one_of(text.back(), "[{")) return {};
  const auto says_more = [](const std::string& word) { return !meaning_of(word).names_a_grid(); };
  const bool has_word = std::ranges::any_of(words_of(text), says_more);
  // The lines of a frame, "─" to "╿", start with these two bytes.
  const bool is_frame = text.starts_with("\xE2\x94") || text.starts_with("\xE2\x95");
  const bool has_other_script = std::ranges::any_of(text, [](char c) { return (c & 0x80) != 0; });
  return has_word || (has_other_script && !is_frame) ? text : std::string_view();
}

/// Whether a line is column labels, such as "1 2 3 4 5 6 7 8 9".
bool is_row_of_labels(std::string_view text, int size) {
  int short_words = 0;
  for (const std::string& word : words_of(text)) short_words += word.size() <= 3 ? 1 : -size;
  return size > 0 && short_words >= size;
}

/// Finds a name on the grid's own line: before the first word that is long enough to be the grid,
/// or else after the last.
std::string_view find_name_beside(std::string_view line, const Grid& grid) {
  std::size_t first = line.npos;
  std::size_t last_end = 0;
  for (std::size_t begin = 0, end = 0; begin < line.size(); begin = end + 1) {
    end = std::min(line.find_first_of(kSeparators, begin), line.size());
    if (static_cast<int>(end - begin) < std::max(grid.cell_count(), kMinSize * kMinSize)) continue;
    first = std::min(first, begin);
    last_end = end;
  }
  // A grid with spaces in it shows where it starts only by a colon.
  if (first == line.npos) return as_title(line.substr(0, line.find(':') + 1));
  // The quotes around the grid and the delimiters beside it are no part of the name.
  constexpr const char* kDelimiters = " \t,;|";
  if (first > 0 && line[first - 1] == '"') --first;
  if (line.substr(last_end).starts_with('"')) ++last_end;
  const std::string_view head = line.substr(0, first);
  const std::string_view before = as_title(head.substr(0, head.find_last_not_of(kDelimiters) + 1));
  const std::string_view after =
      as_title(line.substr(std::min(line.find_first_not_of(kDelimiters, last_end), line.size())));
  // A number after a grid is a rating.
  const bool is_name = after.find_first_not_of("0123456789. ,\t") != after.npos;
  return before.empty() && is_name ? after : before;
}

}  // namespace

std::string Titles::find(const Record& record) {
  std::string_view title;
  while (input_.place().line < record.start.line) {
    const LineCut cut = cut_line(input_.text());
    if (cut.ending == 0) break;
    const std::string_view line = input_.text().substr(0, cut.length);
    const std::string_view found = input_.place().line > taken_line_ ? as_title(line) : "";
    if (!found.empty() && !is_row_of_labels(found, record.grid.size)) title = found;
    input_.skip_lines(cut.length + cut.ending, 1);
  }
  taken_line_ = std::max(record.last_line, record.start.line);
  const std::string_view rest = input_.text().substr(0, kMostLineBytes);
  const std::string_view beside =
      find_name_beside(rest.substr(0, cut_line(rest).length), record.grid);
  return clean_text({beside.empty() ? title : beside});
}

}  // namespace sudoku::detail
