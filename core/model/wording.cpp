#include "core/model/wording.hpp"

namespace sudoku::detail {

Wording::Wording(const char* with_places, std::initializer_list<MessagePart> fillings)
    : message(detail::message(with_places, fillings)), pattern(with_places) {
  for (const MessagePart& filling : fillings) {
    Part part{.text = detail::message("{}", {filling})};
    if (filling.text == nullptr && filling.character == 0) part.number = filling.number;
    parts.push_back(part);
  }
}

void Wording::append(const Wording& more) {
  message += more.message;
  pattern += more.pattern;
  for (const Part& part : more.parts) parts.push_back(part);
}

void Wording::prepend(Wording front) {
  front.append(*this);
  *this = std::move(front);
}

}  // namespace sudoku::detail
