#include "core/text/forms/tokens.hpp"

#include <algorithm>

#include "core/text/table/row.hpp"

namespace sudoku::detail {
namespace {

class Tokenizer {
 public:
  Tokenizer(Text line, std::vector<Token>& tokens)
      : line_(line),
        tokens_(tokens),
        has_few_slashes_(std::ranges::count(line, '/') < kShortestRow) {}

  void run() {
    while (position_ < length()) {
      if (!take_word() && !take_separator() && !take_wrapped_word()) take_punctuation();
    }
  }

 private:
  int length() const { return static_cast<int>(line_.size()); }
  char32_t at(int index) const { return index >= 0 && index < length() ? line_[index] : U' '; }
  Text slice(int begin, int end) const { return {line_.data() + begin, line_.data() + end}; }

  bool take(Token::Kind kind, int end, Separator separator = Separator::kNone) {
    tokens_.push_back({kind, separator, position_, slice(position_, end)});
    position_ = end;
    return true;
  }

  /// The apostrophe of "it's", or the slash of a choice such as "7/8" where slashes end no rows.
  bool joins_word(int index, int start) const {
    if (at(index) == '\'') return is_lower(at(index - 1)) && is_lower(at(index + 1));
    return at(index) == '/' && has_few_slashes_ && index - start <= kClassicSize &&
           is_digit(at(index - 1)) && is_digit(at(index + 1));
  }

  int end_of_word(int start) const {
    int end = start;
    while (end < length() && (is_word_character(line_[end]) || joins_word(end, start))) ++end;
    return end;
  }

  bool take_word() {
    const int end = end_of_word(position_);
    return end != position_ && take(Token::Kind::kWord, end);
  }

  /// A lone word in quotes or brackets, such as "5", (5), "" or [ ].
  bool take_wrapped_word() {
    const char32_t opener = at(position_);
    if (!is_one_of(opener, "\"'`([{") || open_quote_ == opener) return false;
    const bool is_quote = is_one_of(opener, "\"'`");
    const char32_t closer = is_quote ? opener : opener + (opener == '(' ? 1 : 2);
    const int begin = std::min(position_ + (at(position_ + 1) == ' ' ? 2 : 1), length());
    const int end = end_of_word(begin);
    const int close = end + (at(end) == ' ' ? 1 : 0);
    // An empty "()" or "[]" is code, and tripled quotes are a fence.
    const bool is_code = close == position_ + 1 && (!is_quote || at(close + 1) == opener);
    if (at(close) != closer || is_code || (is_quote && at(position_ - 1) == opener)) return false;
    tokens_.push_back({Token::Kind::kWord, Separator::kNone, begin, slice(begin, end)});
    position_ = close + 1;
    return true;
  }

  bool take_separator() {
    const char32_t character = at(position_);
    int end = position_ + 1;
    Separator separator = Separator::kNone;
    if (character == ' ') {
      while (end < length() && at(end) == ' ') ++end;
      separator = end - position_ > 1 ? Separator::kWideSpace : Separator::kSpace;
    } else if (character == '\t') {
      separator = Separator::kTab;
    } else if (character == ',' || character == ';') {
      separator = character == ',' ? Separator::kComma : Separator::kSemicolon;
    } else if (is_bar(character) || is_colon_bar()) {
      separator = character == kHeavyBarMark ? Separator::kHeavyBar : Separator::kBar;
    }
    return separator != Separator::kNone && take(Token::Kind::kSeparator, end, separator);
  }

  /// A colon between spaces, with no word of prose before it, is part of a frame.
  bool is_colon_bar() const {
    return at(position_) == ':' && at(position_ - 1) == ' ' && at(position_ + 1) == ' ' &&
           !is_letter(at(position_ - 3));
  }

  void take_punctuation() {
    const char32_t character = at(position_);
    if (is_one_of(character, "\"'`") && (open_quote_ == 0 || open_quote_ == character)) {
      open_quote_ ^= character;
    }
    // A string literal's "\n" or "\r" ends a row.
    const bool is_escape = character == '\\' && is_one_of(at(position_ + 1), "nr");
    Token::Kind kind = Token::Kind::kBoundary;
    if (is_one_of(character, "[{(")) kind = Token::Kind::kOpen;
    if (is_one_of(character, "]})")) kind = Token::Kind::kClose;
    take(kind, position_ + (is_escape ? 2 : 1));
  }

  Text line_;
  std::vector<Token>& tokens_;
  bool has_few_slashes_;
  int position_ = 0;
  /// The quote that opened a string of several words, or 0.
  char32_t open_quote_ = 0;
};

}  // namespace

void tokenize(Text line, std::vector<Token>& tokens) {
  tokens.clear();
  Tokenizer(line, tokens).run();
}

}  // namespace sudoku::detail
