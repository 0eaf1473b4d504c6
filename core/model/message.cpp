#include "core/model/message.hpp"

#include <utility>

namespace sudoku::detail {

void MessageWriter::add_byte(unsigned byte) {
  if (length_ == buffer_.size()) flushed_.append(buffer_.data(), std::exchange(length_, 0));
  buffer_[length_++] = static_cast<char>(byte);
}

void MessageWriter::add_digits(unsigned number) {
  if (number >= 10) add_digits(number / 10);
  add_byte('0' + number % 10);
}

void MessageWriter::add_character(char32_t character) {
  int continuations = 0;
  for (const char32_t first : {0x80, 0x800, 0x10000}) continuations += character >= first ? 1 : 0;
  add_byte((continuations == 0 ? 0 : 0xFF80 >> continuations) | (character >> (6 * continuations)));
  while (continuations-- > 0) add_byte(0x80 | ((character >> (6 * continuations)) & 0x3F));
}

void MessageWriter::add_part(const MessagePart& part) {
  if (part.text != nullptr) {
    for (const char* text = part.text; *text != '\0'; ++text) add_byte(*text);
  } else if (part.character != 0) {
    add_character(part.character);
  } else {
    if (part.number < 0) add_byte('-');
    add_digits(part.number < 0 ? 0U - static_cast<unsigned>(part.number) : part.number);
  }
}

void MessageWriter::add(const char* pattern, std::initializer_list<MessagePart> parts) {
  const MessagePart* part = parts.begin();
  for (; *pattern != '\0'; ++pattern) {
    if (*pattern != '{') {
      add_byte(*pattern);
    } else if (pattern[1] == 's' && pattern[2] == '}') {
      if (part[-1].number != 1) add_byte('s');
      pattern += 2;
    } else {
      add_part(*part++);
      while (*pattern != '}') ++pattern;
    }
  }
}

std::string MessageWriter::finish() {
  return std::move(flushed_.append(buffer_.data(), std::exchange(length_, 0)));
}

std::string message(const char* pattern, std::initializer_list<MessagePart> parts) {
  MessageWriter writer;
  writer.add(pattern, parts);
  return writer.finish();
}

}  // namespace sudoku::detail
