#pragma once

// What the modules of both entries bind.

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "wasm/bindings/result_object.hpp"

namespace sudoku::bindings {

/// The one buffer that JavaScript writes text and packed cells into. A string or an array as an
/// argument would cost more than checking the grid.
inline std::unique_ptr<std::uint8_t[]> storage;
inline std::uint8_t* buffer() { return storage.get(); }

inline std::string_view buffered_text(std::size_t length) {
  return {reinterpret_cast<const char*>(buffer()), length};
}

/// Every function takes its grid as these three arguments: so many bytes of text or of cells in the
/// buffer, unless it is `other`. As one object they would cost as much as a search.
inline GridView grid_in(std::size_t length, bool is_text, const std::optional<AnyGrid>& other) {
  if (other) return *other;
  return is_text ? GridView(buffered_text(length)) : GridView(buffer(), length);
}

/// Has Embind move a function's result, which it would otherwise copy.
inline constexpr emscripten::return_value_policy::take_ownership kMoved{};

/// Most calls have no options, and `undefined` crosses sooner than an object with none set.
const Options& or_default(const std::optional<Options>& options);

/// Calls a function of the interface with a grid and its options.
template <typename Result, Result (*kFunction)(GridView, const Options&)>
Result on_grid(std::size_t length, bool is_text, const std::optional<AnyGrid>& other,
               const std::optional<Options>& options) {
  return kFunction(grid_in(length, is_text, other), or_default(options));
}

/// Adds the options that need none of the library's upper layers.
void add_plain_options(emscripten::value_object<Options>& options);

/// Whether a result has more to it than its cells and its boxes.
bool has_details(const Reading& reading);

/// Adds the fields of a `Reading` that most results lack, but for `info`.
void add_details(ResultObject<Reading>& details);

/// Binds a result's status and its `Reading`. Each field takes as long to cross as a grid takes to
/// check, so those that most results lack cross as one, which is then `undefined`.
template <typename Result>
struct ReadingObject : ResultObject<Result> {
  explicit ReadingObject(const char* name) : ResultObject<Result>(name) {
    this->template field<&Result::status>("status")
        .template field<&Grid::cells>("cells")
        .computed(
            "boxRows", +[](const Result& result) { return result.box ? result.box->rows : 0; })
        .computed(
            "details", +[](const Result& result) {
              return has_details(result) ? std::optional<Reading>(result) : std::nullopt;
            });
  }
};

}  // namespace sudoku::bindings
