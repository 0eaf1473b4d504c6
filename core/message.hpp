#pragma once

// The pieces that messages are made of. std::format would double the size of the module.

#include <initializer_list>
#include <string>
#include <string_view>

#include "core/grid.hpp"

namespace sudoku {

/// A number or a piece of UTF-8 text, to fill a place in a message.
struct MessagePart {
  MessagePart(int value) : number(value) {}
  MessagePart(const char* value) : text(value) {}
  MessagePart(const std::string& value) : text(value.c_str()) {}

  const char* text = nullptr;
  int number = 0;
};

/// Appends `pattern` with each `{}` replaced by the next part. `{s}` is the plural ending that the
/// part before it, a number, calls for.
void append_message(std::string& out, const char* pattern,
                    std::initializer_list<MessagePart> parts = {});
std::string message(const char* pattern, std::initializer_list<MessagePart> parts = {});

void append_utf8(std::string& out, char32_t character);

/// "r4c2".
std::string cell_name(Cell cell, int size);

/// What goes before item `index` of `count` in a list such as "1, 2 and 3".
constexpr const char* list_separator(int index, int count, const char* last = " and ") {
  if (index == 0) return "";
  return index + 1 == count ? last : ", ";
}

}  // namespace sudoku
