#pragma once

// Fills the places of a pattern such as "Row {gridRow} has {actual} cell{s}." Unlike std::format,
// it can keep the names of the places, from which an app words the sentence in another language.

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/messages.hpp"

namespace sudoku::detail {

/// A number, a character or a piece of UTF-8 text, to fill a place. It does not own the text.
struct MessagePart {
  enum class Kind : std::uint8_t { kNumber, kCharacter, kText };

  MessagePart(int value) : kind(Kind::kNumber), number(value) {}
  MessagePart(char32_t value) : kind(Kind::kCharacter), number(static_cast<int>(value)) {}
  MessagePart(std::string_view value) : text(value) {}
  MessagePart(const char* value) : text(value) {}
  MessagePart(const std::string& value) : text(value) {}

  Kind kind = Kind::kText;
  int number = 0;
  std::string_view text;
};

using MessageParts = std::initializer_list<MessagePart>;

/// Appends `pattern`, with each `{}` or `{name}` replaced by the next of `parts`. `{s}` takes no
/// part: it is the plural ending that the number before it calls for.
void append(std::string& out, std::string_view pattern, MessageParts parts = {});

[[nodiscard]] std::string message(std::string_view pattern, MessageParts parts = {});

/// Collects text in an array first, since each append to a string costs as much as twenty bytes.
class TextBuffer {
 public:
  void add(std::string_view text);
  void add(const MessagePart& part);
  [[nodiscard]] std::string finish();

 private:
  std::string flushed_;
  std::array<char, 256> bytes_;
  std::size_t length_ = 0;
};

/// Builds a sentence together with its template and the parts that fill that.
class WordingWriter {
 public:
  /// Without the template, a sentence takes a third of the time.
  explicit WordingWriter(bool keeps_template = true) : keeps_template_(keeps_template) {}

  /// As `append`. A `{name}` stays a place in the template. What fills a `{}` is taken for English,
  /// and becomes the template's own text.
  void add(std::string_view pattern, MessageParts parts = {});
  /// Adds item `index` of a list, from 0, as a place of its own: `{cell1}`, `{cell2}` and so on.
  void add_item(std::string_view name, int index, MessagePart part);
  [[nodiscard]] Wording finish();

 private:
  void add_place(std::string_view name, const MessagePart& filling);

  bool keeps_template_;
  TextBuffer message_;
  TextBuffer template_;
  std::vector<Part> parts_;
};

[[nodiscard]] Wording wording(std::string_view pattern, MessageParts parts = {});
/// One sentence after the other.
[[nodiscard]] Wording operator+(Wording front, const Wording& back);

/// What goes before item `index` of `count` in a list such as "1, 2 and 3".
constexpr const char* list_separator(int index, int count, const char* last = " and ") {
  if (index == 0) return "";
  return index + 1 == count ? last : ", ";
}

}  // namespace sudoku::detail
