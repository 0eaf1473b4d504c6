#include "core/text/tokens.hpp"

#include <algorithm>

#include "core/text/run.hpp"

namespace sudoku {
namespace {

using Kind = Token::Kind;

class Tokenizer {
 public:
  Tokenizer(Text line, std::vector<Token>& tokens)
      : line_(line),
        tokens_(tokens),
        has_few_slashes_(std::ranges::count(line, '/') < kShortestRow) {}

  void run() {
    while (position_ < length()) {
      if (!take_comment() && !take_wrapped_word() && !take_word() && !take_separator()) {
        take_punctuation();
      }
    }
  }

 private:
  int length() const { return static_cast<int>(line_.size()); }
  char32_t at(int index) const { return index >= 0 && index < length() ? line_[index] : U' '; }

  bool matches(int index, const char* text) const {
    for (; *text != '\0'; ++text, ++index) {
      if (at(index) != static_cast<unsigned char>(*text)) return false;
    }
    return true;
  }

  bool take(Kind kind, int end, Separator separator = Separator::kNone) {
    tokens_.push_back({kind, separator, position_ + 1, slice(position_, end)});
    position_ = end;
    return true;
  }

  Text slice(int begin, int end) const { return {line_.data() + begin, line_.data() + end}; }

  int end_of_word(int index) const {
    for (; index < length(); ++index) {
      const bool is_apostrophe =
          at(index) == '\'' && is_lower(at(index - 1)) && is_lower(at(index + 1));
      // "7/8" is a choice of digits, unless slashes end rows here.
      const bool is_choice = at(index) == '/' && has_few_slashes_ &&
                             index - position_ <= kClassicSize && is_digit(at(index - 1)) &&
                             is_digit(at(index + 1));
      const bool continues = is_word_character(at(index)) || is_apostrophe || is_choice;
      if (!continues || (in_url_ && at(index) == '?')) break;
    }
    return index;
  }

  bool take_comment_until(const char* closer, int closer_length) {
    int end = position_ + 2;
    while (end < length() && !matches(end - closer_length, closer)) ++end;
    return take(Kind::kComment, end);
  }

  /// "#12" is an id.
  bool is_numbered() const {
    constexpr int kLongestId = 7;
    int digits = 0;
    while (digits <= kLongestId && is_digit(at(position_ + 1 + digits))) ++digits;
    return digits > 0 && digits <= kLongestId && !is_word_character(at(position_ + 1 + digits));
  }

  /// As in "Book # 3" or "C#", before any grid could have ended.
  bool is_in_name() const {
    const char32_t last = at(position_ - (at(position_ - 1) == ' ' ? 2 : 1));
    return at(position_) == '#' && is_letter(last) && position_ < kClassicCells;
  }

  bool take_comment() {
    if (in_url_ || (is_in_name() && !is_numbered())) return false;
    if (at(position_) == '#' && is_numbered())
      return take(Kind::kComment, end_of_word(position_ + 1));
    if (at(position_) == '#' || matches(position_, "//")) return take(Kind::kComment, length());
    // After a word, "/*" is the end of a row and an empty cell.
    if (matches(position_, "/*") && !is_word_character(at(position_ - 1))) {
      return take_comment_until("*/", 2);
    }
    return matches(position_, "<!--") && take_comment_until("-->", 3);
  }

  /// A lone word in quotes or brackets, such as "5", (5), "" or [ ].
  bool take_wrapped_word() {
    const char32_t opener = at(position_);
    if (!is_one_of(opener, "\"'`([{") || in_quotes_ == opener) return false;
    const bool is_quote = is_one_of(opener, "\"'`");
    const char32_t closer = is_quote ? opener : opener + (opener == '(' ? 1 : 2);
    const int begin = position_ + (at(position_ + 1) == ' ' ? 2 : 1);
    const int end = end_of_word(begin);
    const int close = end + (at(end) == ' ' ? 1 : 0);
    // An empty "()" or "[]" is code, and tripled quotes are a fence.
    const bool is_code = close == position_ + 1 && (!is_quote || at(close + 1) == opener);
    if (at(close) != closer || is_code || at(position_ - 1) == opener * is_quote) return false;
    tokens_.push_back({Kind::kWord, Separator::kNone, begin + 1, slice(begin, end)});
    position_ = close + 1;
    return true;
  }

  bool take_word() {
    const int end = end_of_word(position_);
    if (end == position_) return false;
    take(Kind::kWord, end);
    // Markdown's bold, around something that is not all empty marks.
    Token& word = tokens_.back();
    const int inner = static_cast<int>(word.text.size()) - 4;
    const bool is_bold = inner > 0 && matches(word.column - 1, "**") && matches(end - 2, "**") &&
                         word.text.substr(2, inner).find('*') == Text::npos;
    if (is_bold && (inner > kLongestRow || (inner <= 2 && !is_in_compact_row(word)))) {
      word.text = word.text.substr(2, inner);
      word.column += 2;
    }
    return true;
  }

  /// "**5**" on its own could be a row of five cells; among other words it is one cell.
  bool is_in_compact_row(const Token& word) const {
    return line_.find_first_not_of(U' ') + 1 == static_cast<std::size_t>(word.column) &&
           position_ == length();
  }

  bool take_separator() {
    const char32_t character = at(position_);
    int end = position_ + 1;
    Separator separator = Separator::kNone;
    if (character == ' ') {
      while (end < length() && at(end) == ' ') ++end;
      separator = end - position_ > 1 ? Separator::kWideSpace : Separator::kSpace;
      in_url_ = false;
    } else if (character == '\t') {
      separator = Separator::kTab;
      in_url_ = false;
    } else if (character == ',' || character == ';') {
      separator = character == ',' ? Separator::kComma : Separator::kSemicolon;
    } else if (is_bar(character) || is_colon_bar()) {
      separator = character == kHeavyBarMark ? Separator::kHeavyBar : Separator::kBar;
    }
    return separator != Separator::kNone && take(Kind::kSeparator, end, separator);
  }

  /// A colon between spaces, with no word of prose before it, is part of a frame.
  bool is_colon_bar() const {
    return at(position_) == ':' && at(position_ - 1) == ' ' && at(position_ + 1) == ' ' &&
           !is_letter(at(position_ - 3));
  }

  void take_punctuation() {
    const char32_t character = at(position_);
    const bool is_in_path =
        character == '/' && is_lower(at(position_ - 1)) && at(position_ + 1) != '/';
    if (is_in_path || matches(position_, "://")) in_url_ = true;
    if (is_one_of(character, "\"'`")) {
      if (in_quotes_ == 0 || in_quotes_ == character) in_quotes_ ^= character;
      in_url_ = false;
    }
    // A string literal's "\n" or "\r" ends a row.
    const bool is_escape = character == '\\' && is_one_of(at(position_ + 1), "nr");
    Kind kind = Kind::kBoundary;
    if (is_one_of(character, "[{(")) kind = Kind::kOpen;
    if (is_one_of(character, "]})")) kind = Kind::kClose;
    // Markdown's "**Answer:**".
    const bool ends_bold = matches(position_, ":** ");
    take(kind, position_ + (ends_bold ? 3 : 1) + (is_escape ? 1 : 0));
  }

  Text line_;
  std::vector<Token>& tokens_;
  bool has_few_slashes_;
  int position_ = 0;
  bool in_url_ = false;
  /// The quote that opened a string of several words, or 0.
  char32_t in_quotes_ = 0;
};

}  // namespace

void tokenize(Text line, std::vector<Token>& tokens) {
  tokens.clear();
  Tokenizer(line, tokens).run();
}

}  // namespace sudoku
