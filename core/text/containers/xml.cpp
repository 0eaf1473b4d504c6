// OpenSudoku's XML, in which each game is a record:
//
//   <opensudoku><game data="530070000…"/>…</opensudoku>

#include <algorithm>
#include <utility>

#include "core/text/containers/container.hpp"
#include "core/text/decoding/characters.hpp"
#include "core/text/marks/marks.hpp"

namespace sudoku::detail {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

/// The length of the comment, section or tag that starts `text`, or kNowhere if it does not end.
std::size_t length_of_markup(std::string_view text) {
  for (const auto& [opening, closing] : {std::pair("<!--", "-->"), std::pair("<![CDATA[", "]]>")}) {
    if (!text.starts_with(opening)) continue;
    const std::size_t end = text.find(closing);
    return end == kNowhere ? end : end + 3;
  }
  char quote = 0;
  for (std::size_t i = 1; i < text.size(); ++i) {
    // No tag holds a "<", so this one was cut short.
    if (text[i] == '<') return i;
    if (text[i] == '>' && quote == 0) return i + 1;
    if (is_one_of(text[i], "\"'") && (quote == 0 || quote == text[i])) quote ^= text[i];
  }
  return kNowhere;
}

bool is_tag(std::string_view markup, std::string_view opening) {
  return markup.starts_with(opening) &&
         (markup.size() == opening.size() || is_one_of(markup[opening.size()], " \t\r\n/>"));
}

/// The value of the tag's `data` or `cells_data` attribute, if it has a whole one.
std::optional<std::string_view> find_data(std::string_view tag) {
  for (std::size_t open = tag.find_first_of("\"'"); open != kNowhere;) {
    const std::size_t close = tag.find(tag[open], open + 1);
    if (close == kNowhere) break;
    const std::string_view before = tag.substr(0, tag.find_last_not_of("= ", open - 1) + 1);
    const std::string_view name = before.substr(before.find_last_of(" \t\r\n") + 1);
    if (name == "data" || name == "cells_data") {
      return tag.substr(open + 1, close - open - 1);
    }
    open = tag.find_first_of("\"'", close + 1);
  }
  return std::nullopt;
}

class Xml final : public Container {
 public:
  explicit Xml(const Offer& offer)
      : reader_(offer.fields), skipped_line_(offer.input.place().line) {}

  Progress read(Input& input, Record& record) override {
    while (!is_closed_) {
      const std::string_view text = input.text();
      // The last bytes may be half of a line ending or of a character.
      const std::size_t unsure = input.is_last() ? 0 : std::min<std::size_t>(text.size(), 4);
      const std::size_t start = text.find('<');
      input.skip_about(start == kNowhere ? text.size() - unsure : start);
      const Window window(input, kMaxRowBytes);
      if (!window.text.starts_with('<'))
        return input.is_last() ? Progress::kEnded : Progress::kNeedsMore;
      const std::size_t length = length_of_markup(window.text);
      if (length == kNowhere && window.may_grow) return Progress::kNeedsMore;
      const std::string_view markup = window.text.substr(0, length);
      const bool is_record = is_tag(markup, "<game") || length == kNowhere;
      if (is_record) read_game(markup, input, record);
      is_closed_ = markup.starts_with("</opensudoku");
      input.skip(markup.size());
      if (is_record) return Progress::kRecord;
    }
    return Progress::kEnded;
  }

 private:
  void read_game(std::string_view tag, const Input& input, Record& record) {
    const std::optional<std::string_view> data =
        is_tag(tag, "<game") ? find_data(tag) : std::nullopt;
    const Field field{data.value_or("")};
    record.puzzle.reset();
    if (!reader_.read_plain(field, FieldReader::As::kPuzzle, record.grid, record.box)) {
      std::optional<Record> found = read_open_sudoku_game(field.raw);
      if (!found) found = reader_.read(field, FieldReader::As::kPuzzle);
      if (!found) {
        refuse_entry(input, ErrorCode::kMissingGrid,
                     tag.ends_with('>') ? "This game has no grid in its data."
                                        : "The XML is cut short here.",
                     record);
        return;
      }
      record = std::move(*found);
      if (record.error) record.error->place = input.place_of(field.locate(record.error->place));
    }
    record.start = input.place_of(field.raw.data());
    record.skipped_line = skipped_line_ != 0 ? std::exchange(skipped_line_, 0) : record.start.line;
  }

  FieldReader& reader_;
  int skipped_line_;
  bool is_closed_ = false;
};

}  // namespace

Opening open_xml(const Offer& offer) {
  const Window window(offer.input, kMaxLineLength);
  const std::string_view line(window.begin(), find_line_end(window.begin(), window.end()));
  const std::size_t start = line.find_first_not_of(" \t\xEF\xBB\xBF");
  if (start == kNowhere || line[start] != '<') return {};
  if (line.size() == window.text.size() && window.may_grow) return {.needs_more = true};
  std::string_view rest = line.substr(start);
  if (rest.starts_with("<?xml"))
    rest = trimmed(rest.substr(std::min(length_of_markup(rest), rest.size())));
  if (!is_tag(rest, "<opensudoku") && !is_tag(rest, "<opensudoku2")) return {};
  return {std::make_unique<Xml>(offer)};
}

}  // namespace sudoku::detail
