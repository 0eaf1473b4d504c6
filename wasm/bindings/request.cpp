#include "wasm/bindings/request.hpp"

#include <cstdlib>
#include <utility>
#include <vector>

#include "core/build.hpp"
#include "core/text/plain/plain_text.hpp"
#include "core/text/reader/arrays.hpp"
#include "core/text/reader/parser.hpp"

namespace sudoku::detail::wasm {
namespace {

Text text_of(std::span<const int> words) {
  return {reinterpret_cast<const char32_t*>(words.data()), words.size()};
}

/// Each element is its kind and a number. For text, that many code points follow.
std::vector<Element> elements_of(std::span<const int> words) {
  std::vector<Element> elements;
  while (!words.empty()) {
    const auto kind = static_cast<Element::Kind>(words[0]);
    const int length = kind == Element::Kind::kText ? words[1] : 0;
    elements.push_back({kind, words[1], text_of(words.subspan(2, length))});
    words = words.subspan(2 + length);
  }
  return elements;
}

}  // namespace

std::uint8_t* Request::reserve(int bytes) {
  // The old buffer goes last, so that a stream can go on with it if there is no room for the new.
  std::free(std::exchange(data_, static_cast<std::uint8_t*>(std::malloc(bytes))));
  return data_;
}

std::span<const int> Request::words(int length) const {
  return {reinterpret_cast<const int*>(data_), static_cast<std::size_t>(length)};
}

Text Request::text(int length) const { return text_of(words(length)); }

Record Request::read_grid(InputForm form, int length, const ReadOptions& options) const {
  switch (form) {
    case InputForm::kText:
      return kIsSmallBuild ? read_plain_text(bytes(length), options)
                           : read_single(bytes(length), options);
    case InputForm::kValues:
      return read_checked_values(bytes(length), options);
    case InputForm::kArray:
      return read_array(elements_of(words(length)), options);
    case InputForm::kGridObject: {
      const std::span<const int> all = words(length);
      return read_grid_object(all[0], {all[1], all[2]}, elements_of(all.subspan(3)), options);
    }
    case InputForm::kLargeArray:
      return refuse_large_array();
    default:
      return refuse_wrong_type();
  }
}

}  // namespace sudoku::detail::wasm
