#include "core/message.hpp"

#include <cstring>

namespace sudoku {
namespace {

void append_digits(std::string& out, unsigned number) {
  if (number >= 10) append_digits(out, number / 10);
  out += static_cast<char>('0' + number % 10);
}

void append_number(std::string& out, int number) {
  if (number < 0) out += '-';
  append_digits(out, number < 0 ? 0U - static_cast<unsigned>(number) : number);
}

}  // namespace

void append_message(std::string& out, const char* pattern,
                    std::initializer_list<MessagePart> parts) {
  const MessagePart* part = parts.begin();
  int last_number = 0;
  while (*pattern != '\0') {
    const char* place = pattern;
    while (*place != '\0' && *place != '{') ++place;
    out.append(pattern, place - pattern);
    if (*place == '\0') return;
    if (place[1] == 's') {
      if (last_number != 1) out += 's';
      pattern = place + std::strlen("{s}");
      continue;
    }
    if (part->text != nullptr) {
      out += part->text;
    } else {
      last_number = part->number;
      append_number(out, last_number);
    }
    ++part;
    pattern = place + std::strlen("{}");
  }
}

std::string message(const char* pattern, std::initializer_list<MessagePart> parts) {
  std::string out;
  append_message(out, pattern, parts);
  return out;
}

void append_utf8(std::string& out, char32_t character) {
  if (character < 0x80) {
    out += static_cast<char>(character);
    return;
  }
  const int continuations = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  out += static_cast<char>((0xFF80 >> continuations) | (character >> (6 * continuations)));
  for (int shift = 6 * (continuations - 1); shift >= 0; shift -= 6) {
    out += static_cast<char>(0x80 | ((character >> shift) & 0x3F));
  }
}

std::string cell_name(Cell cell, int size) {
  return message("r{}c{}", {cell / size + 1, cell % size + 1});
}

}  // namespace sudoku
