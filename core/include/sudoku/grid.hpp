#pragma once

// The ways to hand over a grid. A cell is named by its index, row by row from 0.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sudoku {

/// The height and width of a box.
struct BoxShape {
  int rows = 0;
  int columns = 0;

  friend constexpr bool operator==(BoxShape a, BoxShape b) {
    return a.rows == b.rows && a.columns == b.columns;
  }
  friend constexpr bool operator!=(BoxShape a, BoxShape b) { return !(a == b); }
};

/// A list of values for each cell of a grid. A cell that has no list is not one with an empty list:
/// it is filled, or has no marks written in it.
using ValueLists = std::vector<std::optional<std::vector<int>>>;

struct Grid {
  /// The number of rows, and of columns: 4 to 25.
  int size = 0;
  /// Row by row, with values from 1 to `size`, and 0 for an empty cell.
  std::vector<int> cells;
  /// Input may leave it out, for the usual shape. A result leaves it out only for a jigsaw.
  std::optional<BoxShape> box;
  /// The pencil marks of each cell. It is empty if the grid has none.
  ValueLists marks;
};

/// One element of an `Array`.
struct Element {
  /// An empty cell, as JSON's `null` is.
  struct Nothing {};
  /// Something that no grid holds, such as `true`. The error names its place.
  struct Other {};

  /// A number is a value. Text is a cell or a row. A list is a row of cells.
  std::variant<Nothing, double, std::string, std::vector<Element>, Other> content;
};

/// Cells or rows of mixed types, as a spreadsheet, a JSON array or a scripting language holds them.
struct Array {
  std::vector<Element> elements;
  /// If it is set, the elements must make a grid of this size.
  std::optional<int> size;
  std::optional<BoxShape> box;
  ValueLists marks;
};

/// A grid in any form, owned. The string is text. The default holds no grid, and is unreadable.
using AnyGrid = std::variant<std::monostate, std::string, Grid, Array>;

/// The parameter through which every function takes a grid. Like `std::string_view`, it owns
/// nothing, so pass one and never store one.
class GridView {
 public:
  /// Cells row by row, a byte each.
  struct Bytes {
    const std::uint8_t* cells = nullptr;
    std::size_t count = 0;
  };
  using Content =
      std::variant<std::string_view, Bytes, const std::vector<int>*,
                   const std::vector<std::vector<int>>*, const Grid*, const Array*, std::monostate>;

  /// Empty text.
  GridView() = default;
  /// Text in any form that `parse` reads, in UTF-8 or UTF-16.
  GridView(std::string_view text) : content_(text) {}
  GridView(const std::string& text) : content_(std::string_view(text)) {}
  GridView(const char* text) : content_(std::string_view(text)) {}
  GridView(const char* text, std::size_t length) : content_(std::string_view(text, length)) {}
  /// Cells row by row, with 0 for an empty one.
  GridView(const std::vector<int>& cells) : content_(&cells) {}
  GridView(const std::uint8_t* cells, std::size_t count) : content_(Bytes{cells, count}) {}
  GridView(const std::vector<std::vector<int>>& rows) : content_(&rows) {}
  GridView(const Grid& grid) : content_(&grid) {}
  GridView(const Array& array) : content_(&array) {}
  GridView(const AnyGrid& grid);

  [[nodiscard]] const Content& content() const { return content_; }

 private:
  Content content_;
};

inline GridView::GridView(const AnyGrid& grid) : content_(std::monostate()) {
  if (const auto* text = std::get_if<std::string>(&grid)) content_ = std::string_view(*text);
  if (const auto* cells = std::get_if<Grid>(&grid)) content_ = cells;
  if (const auto* array = std::get_if<Array>(&grid)) content_ = array;
}

}  // namespace sudoku
