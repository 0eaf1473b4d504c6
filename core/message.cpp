#include "core/message.hpp"

#include <array>

namespace sudoku {
namespace {

/// Gathers characters, since each append to a string costs as much as twenty of them.
class Writer {
 public:
  explicit Writer(std::string& out) : out_(out) {}
  ~Writer() { flush(); }

  void add(char character) {
    if (length_ == buffer_.size()) flush();
    buffer_[length_++] = character;
  }

  void add(const MessagePart& part) {
    if (part.text != nullptr) {
      for (const char* text = part.text; *text != '\0'; ++text) add(*text);
      return;
    }
    if (part.number < 0) add('-');
    add_digits(part.number < 0 ? 0U - static_cast<unsigned>(part.number) : part.number);
  }

 private:
  void add_digits(unsigned number) {
    if (number >= 10) add_digits(number / 10);
    add(static_cast<char>('0' + number % 10));
  }

  void flush() {
    out_.append(buffer_.data(), length_);
    length_ = 0;
  }

  std::string& out_;
  std::array<char, 128> buffer_;
  std::size_t length_ = 0;
};

}  // namespace

void append_message(std::string& out, const char* pattern,
                    std::initializer_list<MessagePart> parts) {
  Writer writer(out);
  const MessagePart* part = parts.begin();
  for (; *pattern != '\0'; ++pattern) {
    if (*pattern != '{') {
      writer.add(*pattern);
    } else if (*++pattern == '}') {
      writer.add(*part++);
    } else {
      if (part[-1].number != 1) writer.add('s');
      ++pattern;
    }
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
