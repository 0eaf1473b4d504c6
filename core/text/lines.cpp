#include "core/text/lines.hpp"

#include <utility>

#include "core/text/read_options.hpp"

namespace sudoku {
namespace {

/// Line feed, vertical tab, form feed, return, next line, and Unicode's two separators.
constexpr bool ends_line(char32_t c) {
  return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

/// DOS editors end a file with Ctrl-Z.
constexpr char32_t kEndOfFile = 0x1A;

}  // namespace

bool LineSplitter::add(char32_t character) {
  if (std::exchange(after_return_, character == '\r') && character == '\n') return false;
  if (ends_line(character)) return true;

  const char32_t folded = fold(character);
  if (line_.fault != Line::Fault::kNone || folded == kInvisible) return false;
  if (folded == kEndOfFile && line_.characters.empty()) return false;
  if (is_binary(folded)) {
    line_.fault = Line::Fault::kBinary;
  } else if (std::ssize(line_.characters) == kMaxLineLength) {
    line_.fault = Line::Fault::kTooLong;
  } else {
    line_.characters.push_back(folded);
  }
  return false;
}

void LineSplitter::start_next() {
  ++line_.number;
  line_.characters.clear();
  line_.fault = Line::Fault::kNone;
}

}  // namespace sudoku
