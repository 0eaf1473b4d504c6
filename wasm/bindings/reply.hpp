#pragma once

// A JavaScript value as a stream of 32-bit words that describes itself, so that each field and each
// code is written once, here in C++. wasm/src/reply.ts builds the value without knowing its shape.
//
//   | address of the key × 16 + tag | what the tag calls for... |
//
// An item of a list has no key. A key or a name must last as long as the module, so that JavaScript
// need decode it only once.

#include <cstdint>
#include <string_view>

#include "core/model/box_shape.hpp"
#include "core/model/grid.hpp"

namespace sudoku::detail::wasm {

class Reply {
 public:
  static constexpr const char* kItem = nullptr;
  static constexpr int kNoSet = -1;

  /// Begins a new reply, which is an object.
  void start() { length_ = 0; }
  /// Ends it, and returns where JavaScript finds the words.
  int finish();

  void add_number(const char* key, int number);
  void add_count(const char* key, std::uint64_t count);
  void add_flag(const char* key, bool flag);
  void add_name(const char* key, const char* name);
  void add_text(const char* key, std::string_view text);
  void add_numbers(const char* key, std::span<const int> numbers);
  /// As a list of numbers.
  void add_values(const char* key, ValueSet values);
  /// Returns room for `count` sets, each to be a list of numbers, or null if it is kNoSet.
  int* add_value_sets(const char* key, int count);
  void add_grid(const char* key, const Grid& grid, BoxShape box);

  /// What is added goes into the new object or list until `close`.
  void open_object(const char* key);
  /// An item of a list: an object that starts with these three.
  void open_report(int index, int line, const char* status);
  void open_list(const char* key);
  void close();

 private:
  /// As in wasm/src/reply.ts.
  enum class Tag : std::uint8_t {
    kEnd,
    kNumber,
    kCount,
    kFlag,
    kName,
    kText,
    kNumbers,
    kGrid,
    kValueSets,
    kReport,
    kObject,
    kList,
  };

  /// Returns room for `count` words after the tag.
  int* add(const char* key, Tag tag, int count = 0);

  Numbers words_;
  int length_ = 0;
};

}  // namespace sudoku::detail::wasm
