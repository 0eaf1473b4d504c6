#include "core/model/message.hpp"

#include <algorithm>
#include <cassert>
#include <charconv>
#include <utility>

#include "core/model/utf8.hpp"

namespace sudoku::detail {
namespace {

/// Enough for nearly every sentence.
constexpr std::size_t kUsualParts = 6;

/// Calls `on_text` with each stretch of plain text, and `on_place` with each place's name and what
/// fills it. A plural's ending is filled too.
template <typename OnText, typename OnPlace>
void read_pattern(std::string_view pattern, MessageParts parts, OnText on_text, OnPlace on_place) {
  const MessagePart* next = parts.begin();
  const char* const end = pattern.data() + pattern.size();
  for (const char* at = pattern.data();;) {
    const char* const open = std::find_if(at, end, [](char c) { return c == '{'; });
    on_text({at, open});
    if (open == end) return;
    const char* const close = std::find_if(open, end, [](char c) { return c == '}'; });
    const std::string_view name(open + 1, close);
    const bool is_plural = name.size() == 1 && name[0] == 's';
    assert(close != end && next != (is_plural ? parts.begin() : parts.end()));
    on_place(name, is_plural ? MessagePart(next[-1].number == 1 ? "" : "s") : *next++);
    at = close + 1;
  }
}

}  // namespace

void TextBuffer::add(std::string_view text) {
  for (const char byte : text) {
    if (length_ == bytes_.size()) flushed_.append(bytes_.data(), std::exchange(length_, 0));
    bytes_[length_++] = byte;
  }
}

void TextBuffer::add(const MessagePart& part) {
  if (part.kind == MessagePart::Kind::kText) return add(part.text);
  if (part.kind == MessagePart::Kind::kNumber) {
    std::array<char, 12> digits;
    char* const first = digits.data();
    return add(
        std::string_view(first, std::to_chars(first, first + digits.size(), part.number).ptr));
  }
  std::string encoded;
  append_character(part.number, encoded);
  add(std::string_view(encoded));
}

std::string TextBuffer::finish() {
  if (flushed_.empty()) return {bytes_.data(), length_};
  return std::move(flushed_.append(bytes_.data(), length_));
}

std::string message(std::string_view pattern, MessageParts parts) {
  TextBuffer out;
  read_pattern(
      pattern, parts, [&](std::string_view text) { out.add(text); },
      [&](std::string_view, const MessagePart& filling) { out.add(filling); });
  return out.finish();
}

void append(std::string& out, std::string_view pattern, MessageParts parts) {
  out += message(pattern, parts);
}

void WordingWriter::add_place(std::string_view name, const MessagePart& filling) {
  message_.add(filling);
  if (!keeps_template_) return;
  if (name.empty()) return template_.add(filling);
  for (const std::string_view piece : {std::string_view("{"), name, std::string_view("}")})
    template_.add(piece);
  // A plural's ending is no part, and "{size}×{size}" has one.
  if (name == "s" || std::ranges::find(parts_, name, &Part::name) != parts_.end()) return;
  parts_.reserve(kUsualParts);
  Part& part = parts_.emplace_back(Part{std::string(name), filling.number});
  if (filling.kind != MessagePart::Kind::kNumber) part.value = message("{}", {filling});
}

void WordingWriter::add(std::string_view pattern, MessageParts parts) {
  const auto add_text = [&](std::string_view text) {
    message_.add(text);
    if (keeps_template_) template_.add(text);
  };
  read_pattern(pattern, parts, add_text, [&](std::string_view name, const MessagePart& filling) {
    add_place(name, filling);
  });
}

void WordingWriter::add_item(std::string_view name, int index, MessagePart part) {
  if (!keeps_template_) return message_.add(part);
  add_place(message("{}{}", {name, index + 1}), part);
}

Wording WordingWriter::finish() {
  return {message_.finish(), template_.finish(), std::move(parts_)};
}

Wording wording(std::string_view pattern, MessageParts parts) {
  WordingWriter writer;
  writer.add(pattern, parts);
  return writer.finish();
}

Wording operator+(Wording front, const Wording& back) {
  front.message += back.message;
  front.message_template += back.message_template;
  for (const Part& part : back.parts) front.parts.push_back(part);
  return front;
}

}  // namespace sudoku::detail
