#include "wasm/bindings/js_values.hpp"

#include <emscripten/em_js.h>

using emscripten::EM_VAL;
using emscripten::val;

// clang-format off
EM_JS_DEPS(sudoku_arrays, "$Emval,$UTF8ToString")

EM_JS(EM_VAL, sudoku_new_array, (const int* numbers, std::size_t count), {
  const array = new Array(count);
  const heap = HEAP32;
  const first = numbers >> 2;
  let i = 0;
  for (; i + 2 < count; i += 3) {
    array[i] = heap[first + i];
    array[i + 1] = heap[first + i + 1];
    array[i + 2] = heap[first + i + 2];
  }
  for (; i < count; i++) array[i] = heap[first + i];
  return Emval.toHandle(array);
})

EM_JS(void, sudoku_copy_array, (EM_VAL array, int* numbers), {
  HEAP32.set(Emval.toValue(array), numbers >> 2);
})

EM_JS(std::size_t, sudoku_array_length, (EM_VAL array), { return Emval.toValue(array).length; })

EM_JS(EM_VAL, sudoku_array_item, (EM_VAL array, std::size_t index), {
  return Emval.toHandle(Emval.toValue(array)[index]);
})

EM_JS(void, sudoku_array_push, (EM_VAL array, EM_VAL item), {
  Emval.toValue(array).push(Emval.toValue(item));
})

EM_JS(void, sudoku_set_property, (EM_VAL object, const char* key, int number, const char* text), {
  Emval.toValue(object)[UTF8ToString(key)] = text ? UTF8ToString(text) : number;
})
// clang-format on

namespace sudoku::bindings {

val array_of(const std::vector<int>& numbers) {
  return val::take_ownership(sudoku_new_array(numbers.data(), numbers.size()));
}

std::vector<int> numbers_in(const val& array) {
  std::vector<int> numbers(length_of(array));
  sudoku_copy_array(array.as_handle(), numbers.data());
  return numbers;
}

std::size_t length_of(const val& array) { return sudoku_array_length(array.as_handle()); }

val item_of(const val& array, std::size_t index) {
  return val::take_ownership(sudoku_array_item(array.as_handle(), index));
}

void push(const val& array, const val& item) {
  sudoku_array_push(array.as_handle(), item.as_handle());
}

void set_property(const val& object, const std::string& key, int number, const std::string* text) {
  sudoku_set_property(object.as_handle(), key.c_str(), number,
                      text != nullptr ? text->c_str() : nullptr);
}

}  // namespace sudoku::bindings
