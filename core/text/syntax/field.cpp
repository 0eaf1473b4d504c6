#include "core/text/syntax/field.hpp"

#include <algorithm>

#include "core/text/decoding/characters.hpp"
#include "core/text/decoding/decoder.hpp"

namespace sudoku::detail {
namespace {

/// Removes so many hexadecimal digits, if `raw` starts with them.
std::optional<char32_t> take_hex(std::string_view& raw, std::size_t count) {
  if (raw.size() < count) return std::nullopt;
  char32_t code = 0;
  for (const char digit : raw.substr(0, count)) {
    const std::size_t value = std::string_view("0123456789abcdef").find(to_lower(digit));
    if (value == std::string_view::npos) return std::nullopt;
    code = code * 16 + value;
  }
  raw.remove_prefix(count);
  return code;
}

/// Removes what follows a backslash. One that starts no escape, as in `\hline`, stands for itself.
char32_t take_escape(std::string_view& raw) {
  if (raw.empty()) return '\\';
  std::string_view rest = raw.substr(1);
  std::optional<char32_t> character;
  if (raw[0] == 'u' || raw[0] == 'x') character = take_hex(rest, raw[0] == 'u' ? 4 : 2);
  if (const std::size_t i = std::string_view("nrtbf\"'/\\").find(raw[0]); i != raw.npos) {
    character = "\n\r\t\b\f\"'/\\"[i];
  }
  if (!character) return '\\';
  raw = rest;
  if (is_high_surrogate(*character) && rest.starts_with("\\u")) {
    rest.remove_prefix(2);
    const std::optional<char32_t> low = take_hex(rest, 4);
    if (low && is_low_surrogate(*low)) {
      raw = rest;
      return join_surrogates(*character, *low);
    }
  }
  return *character;
}

char32_t take_unquoted(std::string_view& raw, Quoting quoting) {
  const char32_t character = take_character(raw);
  if (quoting == Quoting::kJson && character == '\\') return take_escape(raw);
  if (quoting == Quoting::kCsv && character == '"' && raw.starts_with('"')) raw.remove_prefix(1);
  return character;
}

}  // namespace

std::string Field::text() const {
  if (quoting == Quoting::kNone) return std::string(raw);
  std::string out;
  out.reserve(raw.size());
  for (std::string_view rest = raw; !rest.empty();) {
    const std::size_t plain =
        std::min(rest.find(quoting == Quoting::kCsv ? '"' : '\\'), rest.size());
    out += rest.substr(0, plain);
    rest.remove_prefix(plain);
    if (!rest.empty()) append_character(take_unquoted(rest, quoting), out);
  }
  return out;
}

const char* Field::locate(Place place) const {
  Place at{1, 1};
  char32_t previous = 0;
  for (std::string_view rest = raw; !rest.empty();) {
    const char* const byte = rest.data();
    const char32_t character = take_unquoted(rest, quoting);
    const bool is_seen = fold(character) != kInvisible && (character != '\n' || previous != '\r');
    previous = character;
    if (!is_seen) continue;
    const bool ends_line = is_line_ending(character);
    if (at.line == place.line && (at.column >= place.column || ends_line)) return byte;
    at = ends_line ? Place{at.line + 1, 1} : Place{at.line, at.column + 1};
  }
  return raw.data() + raw.size();
}

std::string clean_text(const Field& field) {
  std::string out;
  for (std::string_view rest = trimmed(field.raw); !rest.empty();) {
    const char32_t character = take_unquoted(rest, field.quoting);
    if (character != 0xFEFF) append_character(character, out);
  }
  return out;
}

}  // namespace sudoku::detail
