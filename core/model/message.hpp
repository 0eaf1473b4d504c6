#pragma once

// The pieces that messages are made of. std::format would double the size of the module.

#include <array>
#include <initializer_list>
#include <string>

namespace sudoku::detail {

/// A number, a character or a piece of UTF-8 text, to fill a place in a message.
struct MessagePart {
  MessagePart(int value) : number(value) {}
  MessagePart(char32_t value) : character(value) {}
  MessagePart(const char* value) : text(value) {}
  MessagePart(const std::string& value) : text(value.c_str()) {}

  const char* text = nullptr;
  char32_t character = 0;
  int number = 0;
};

/// Builds text in a buffer of its own, since each append to a string costs as much as twenty
/// characters.
class MessageWriter {
 public:
  /// Adds `pattern` with each `{}` or `{name}` replaced by the next part. `{s}` is the plural
  /// ending that the part before it, a number, calls for.
  void add(const char* pattern, std::initializer_list<MessagePart> parts = {});
  std::string finish();

 private:
  void add_byte(unsigned byte);
  void add_digits(unsigned number);
  void add_character(char32_t character);
  void add_part(const MessagePart& part);

  std::string flushed_;
  std::array<char, 256> buffer_;
  std::size_t length_ = 0;
};

std::string message(const char* pattern, std::initializer_list<MessagePart> parts = {});

/// What goes before item `index` of `count` in a list such as "1, 2 and 3".
constexpr const char* list_separator(int index, int count, const char* last = " and ") {
  if (index == 0) return "";
  return index + 1 == count ? last : ", ";
}

}  // namespace sudoku::detail
