#include "core/text/containers/json_recovery.hpp"

#include <algorithm>
#include <utility>

#include "core/model/ascii.hpp"

namespace sudoku::detail {
namespace {

/// Skipping stops this many bytes before the end of the input, to be able to see a row's first key.
constexpr std::ptrdiff_t kLookAhead = 256;

bool is_alone_on_line(std::string_view text) {
  const std::size_t next = text.find_first_not_of(" \t", 1);
  return is_json_opener(text[0]) && next != text.npos && is_space(text[next]);
}

}  // namespace

JsonRecovery::JsonRecovery(const Input& input, std::string_view first_key, bool is_at_top)
    : first_key_(first_key.substr(0, kLookAhead / 2)),
      opener_(input.text()[0]),
      indent_(input.place().column - 1),
      ends_with_line_(is_at_top && !is_alone_on_line(input.text())),
      is_at_top_(is_at_top) {}

bool JsonRecovery::skip(Input& input) {
  const std::string_view text = input.text();
  const char* const end = text.data() + text.size();
  const char* at = text.data();
  bool is_found = false;
  for (; at != end && (input.is_last() || end - at > kLookAhead); ++at) {
    if (*at == '\n' || *at == '\r') {
      indent_so_far_ = 0;
      is_found = ends_with_line_;
    } else if (*at == ' ' || *at == '\t') {
      indent_so_far_ += indent_so_far_ >= 0 ? 1 : 0;
    } else {
      const int indent = std::exchange(indent_so_far_, -1);
      const bool closes_list =
          is_json_closer(*at) && indent >= 0 && indent < indent_ && !is_at_top_;
      const bool starts_line = *at == opener_ && indent >= 0 && indent <= indent_;
      const bool is_next_item = !is_at_top_ && previous_ == ',' && starts_row(at, end);
      is_found = closes_list || starts_line || is_next_item;
      previous_ = *at;
    }
    if (is_found) break;
  }
  input.skip_about(at - text.data());
  return is_found || (input.is_last() && at == end);
}

bool JsonRecovery::starts_row(const char* at, const char* end) const {
  if (*at != opener_) return false;
  std::string_view rest(at + 1, std::min(end, at + kLookAhead));
  while (!rest.empty() && is_space(rest[0])) rest.remove_prefix(1);
  if (opener_ != '{') return opener_ == '"' || rest.starts_with('[') || rest.starts_with('"');
  // A brace followed by the first key in bare quotes starts a row: within a string, the quotes
  // would be escaped.
  return rest.starts_with('"') && rest.substr(1).starts_with(first_key_ + '"');
}

}  // namespace sudoku::detail
