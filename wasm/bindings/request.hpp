#pragma once

// What JavaScript has put in the input buffer. The other side is wasm/src/input.ts and options.ts.

#include <cstdint>
#include <span>

#include "core/text/decoding/characters.hpp"
#include "core/text/decoding/decoder.hpp"
#include "core/text/records/read_options.hpp"
#include "core/text/records/record.hpp"

namespace sudoku::detail::wasm {

enum class InputForm : std::uint8_t {
  kText,
  kValues,
  kArray,
  kGridObject,
  kLargeArray,
  kWrongType
};

/// The one buffer that all input passes through, since a string or an array as an argument would
/// cost more than the check.
class Request {
 public:
  /// Makes room for `bytes`, and loses the contents.
  std::uint8_t* reserve(int bytes);

  std::uint8_t* data() const { return data_; }
  Bytes bytes(int length) const { return {data_, static_cast<std::size_t>(length)}; }
  std::span<const int> words(int length) const;
  /// One code point to a word.
  Text text(int length) const;

  /// `length` counts bytes for text and values, and otherwise words.
  Record read_grid(InputForm form, int length, const ReadOptions& options) const;

 private:
  std::uint8_t* data_ = nullptr;
};

}  // namespace sudoku::detail::wasm
