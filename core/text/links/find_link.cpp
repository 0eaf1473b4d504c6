// Tells the kinds of link apart, and finds where each starts and ends:
//
//   https://f-puzzles.com/?load=N4Ig…             https://sudokupad.app/fpuzN4Ig…?setting-nogrid=1
//   https://sudokupad.app/?puzzleid=scf06M1…      https://example.com/#v=1&box=3x3&cells=…

#include "core/text/links/links.hpp"
#include "core/text/links/lz_string.hpp"

namespace sudoku::detail {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr const char* kLinkEnds = " \t\r\n\"'`<>()[]{},;|\x7f";
/// SudokuPad's own short ids are no longer than this.
constexpr std::size_t kLongestShortId = 20;
/// The shortest id that is read as scf. A usual short id has ten characters, and may start with
/// "scf" by chance.
constexpr std::size_t kShortestScf = 11;

int hex_digit(char c) {
  const std::size_t value =
      std::string_view("0123456789abcdef").find(static_cast<char>(to_lower(c)));
  return value == kNowhere ? -1 : static_cast<int>(value);
}

/// A line as ASCII, without the escapes that links pick up on their way.
struct Unescaped {
  Unescaped(Text line, std::size_t from) {
    for (std::size_t i = from; i < line.size(); ++i) {
      if (line[i] == '\\') continue;
      text += static_cast<char>(std::min<char32_t>(line[i], 0x7F));
      starts.push_back(static_cast<int>(i));
      // An escape may itself be escaped, as in %252B.
      while (ends_in_escape()) {
        const int code = 16 * hex_digit(text[text.size() - 2]) + hex_digit(text.back());
        shorten(2, static_cast<char>(std::min(code, 0x7F)));
      }
      if (text.ends_with("&amp;")) shorten(4, '&');
    }
    starts.push_back(static_cast<int>(line.size()));
  }

  bool ends_in_escape() const {
    return text.size() >= 3 && text[text.size() - 3] == '%' &&
           hex_digit(text[text.size() - 2]) >= 0 && hex_digit(text.back()) >= 0;
  }

  void shorten(std::size_t count, char last) {
    text.resize(text.size() - count);
    starts.resize(text.size());
    text.back() = last;
  }

  std::string text;
  /// Where each character stands in the line, and one more for the end.
  Numbers starts;
};

/// What follows the first `mark` in `text`, in any case, or nothing.
std::optional<std::string_view> after(std::string_view text, std::string_view mark) {
  const auto found =
      std::search(text.begin(), text.end(), mark.begin(), mark.end(),
                  [](char a, char b) { return static_cast<char>(to_lower(a)) == b; });
  if (found == text.end()) return std::nullopt;
  return text.substr(found - text.begin() + mark.size());
}

/// What names the puzzle in a link to SudokuPad.
std::optional<std::string_view> find_id(std::string_view word) {
  for (const char* const host : {"sudokupad.", "crackingthecryptic."}) {
    auto path = after(after(word, host).value_or(""), "/");
    if (!path || path->empty()) continue;
    if (path->starts_with("sudoku/")) path->remove_prefix(sizeof "sudoku");
    return after(*path, "puzzleid=").value_or(*path);
  }
  return std::nullopt;
}

bool is_shortened(std::string_view word) {
  const std::string_view address = after(word, "//").value_or(word);
  for (const char* const start : {"tinyurl.com/", "bit.ly/", "git.io/", "is.gd/", "t.co/"}) {
    if (address.starts_with(start)) return true;
  }
  return after(word, "f-puzzles.com/?id=").has_value();
}

void refuse_without_puzzle(bool is_short, Link& link) {
  link.holds_puzzle = false;
  link.record.refuse(
      ErrorCode::kNoGrid, link.record.start,
      is_short ? "This is a short link, which does not hold its puzzle. Open it, and paste the "
                 "long f-puzzles link that it leads to, or the grid."
               : "This SudokuPad link (scl or ctc) holds its rules only as drawings. Paste the "
                 "puzzle's f-puzzles link instead, or the grid.");
}

/// Where the packed JSON of f-puzzles starts in a word, if it holds any.
const char* find_payload(std::string_view word) {
  const auto loaded = after(word, "load=");
  if (loaded && (after(word, "f-puzzles") || loaded->starts_with("N4I"))) return loaded->data();
  const std::optional<std::string_view> id = find_id(word);
  const std::string_view name = id.value_or(after(word, "puzzleid=").value_or(word));
  for (const std::string_view prefix : {"fpuzzles", "fpuz", ""}) {
    if (!name.starts_with(prefix)) continue;
    // Packed f-puzzles JSON starts with "N4I". An id without that is a payload only if it is long
    // and has a prefix.
    const std::string_view payload = name.substr(prefix.size());
    const bool is_long = payload.size() > kLongestShortId;
    if (payload.starts_with("N4I") ? is_long || !prefix.empty() : id && is_long && !prefix.empty())
      return payload.data();
  }
  return nullptr;
}

/// Reads the link, if `word` is one. `rest` starts with the word, and goes to the end of the line.
/// Returns how much of that the link takes, or 0.
std::size_t read_link(std::string_view word, std::string_view rest, Link& link) {
  if (const char* const payload = find_payload(word)) {
    // The payload may run on past the word, since a space in it stands for a plus.
    const std::size_t start = payload - rest.data();
    return std::min(rest.find_first_of(
                        kLinkEnds, start + read_packed_fpuzzles(rest.substr(start), link.record)),
                    rest.size());
  }
  const std::optional<std::string_view> id = find_id(word);
  const std::string_view name = id.value_or("").substr(0, id.value_or("").find_first_of("?&#"));
  const std::string_view fragment = after(word, "#").value_or(word);
  const bool is_drawn =
      name.size() > kLongestShortId && (name.starts_with("scl") || name.starts_with("ctc"));
  // An id of only digits and dots is the cells themselves, which the forms read as text.
  const bool names_puzzle = name.find_first_not_of("0123456789.") != kNowhere;
  if (is_share_link(fragment)) {
    read_share_link(fragment, link.record);
  } else if (name.starts_with("scf") && name.size() >= kShortestScf) {
    read_scf(name.substr(3), link.record);
  } else if (names_puzzle || is_shortened(word)) {
    refuse_without_puzzle(!is_drawn, link);
  } else {
    return 0;
  }
  return word.size();
}

std::optional<Link> find_link_in(std::string_view text, int line_number) {
  Line line{.number = line_number};
  line.decode(text.substr(0, kMaxUnpackedLength), {});
  return find_link(line, 0);
}

}  // namespace

void refuse_damaged_link(Record& record) {
  record.refuse(ErrorCode::kMissingGrid, record.start,
                "The link is cut short or damaged. Copy the whole of it again.");
}

bool holds_linked_puzzle(std::string_view text) {
  const std::optional<Link> link = find_link_in(text, 1);
  return link && link->holds_puzzle;
}

void take_links_in(std::string_view text, bool may_bind, Record& record) {
  if (record.error || record.info) return;
  const std::optional<Link> link = find_link_in(text, record.start.line);
  if (!link) return;
  may_bind && link->holds_puzzle ? record.take_link(link->record)
                                 : record.note_unread_link(record.start.line);
}

std::optional<Link> find_link(const Line& line, std::size_t from) {
  const auto could_show_link = [](char32_t c) {
    return c == '/' || c == '&' || c == '%' || c == 'N';
  };
  if (std::ranges::none_of(Text(line.text).substr(from), could_show_link)) return std::nullopt;
  const Unescaped unescaped(line.text, from);
  const std::string_view text = unescaped.text;
  std::optional<Link> link;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find_first_of(kLinkEnds, begin), text.size());
    // No link is shorter than "t.co/abc".
    if (end - begin < 8) continue;
    if (!link) link.emplace();
    link->begin = unescaped.starts[begin];
    link->record.start = line.place_of(link->begin);
    link->record.last_line = line.number;
    const std::size_t length =
        read_link(text.substr(begin, end - begin), text.substr(begin), *link);
    link->end = unescaped.starts[begin + length];
    if (length != 0) return link;
  }
  return std::nullopt;
}

}  // namespace sudoku::detail
