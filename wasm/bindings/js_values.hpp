#pragma once

// JavaScript's arrays and objects. `val` can do all this too, but for the 81 cells of a grid it
// takes longer than the search for a solution does.

#include <emscripten/val.h>

#include <cstddef>
#include <string>
#include <vector>

namespace sudoku::bindings {

emscripten::val array_of(const std::vector<int>& numbers);
std::vector<int> numbers_in(const emscripten::val& array);

std::size_t length_of(const emscripten::val& array);
emscripten::val item_of(const emscripten::val& array, std::size_t index);
void push(const emscripten::val& array, const emscripten::val& item);

/// Sets a property to `text`, or if that is null, to `number`.
void set_property(const emscripten::val& object, const std::string& key, int number,
                  const std::string* text);

}  // namespace sudoku::bindings
