#include "core/text/arrays/arrays.hpp"

#include <algorithm>
#include <cassert>

#include "core/text/arrays/elements.hpp"

namespace sudoku::detail {
namespace {

template <typename Number>
std::vector<Element> elements_of(std::span<const Number> numbers) {
  std::vector<Element> elements(numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i)
    elements[i].content = static_cast<double>(numbers[i]);
  return elements;
}

void add_box(sudoku::BoxShape written, Record& record) {
  const BoxShape box{written.rows, written.columns};
  const int size = record.grid.size;
  if (box.is_possible() && box.size() == size) {
    record.box = box;
    return;
  }
  record.refuse(ErrorCode::kSizeMismatch, {}, "Boxes of {actual} do not fit a {size}×{size} grid.",
                {message("{}×{}", {box.rows, box.columns}), size, size});
}

void add_marks(const ValueLists& marks, Record& record) {
  const Grid& grid = record.grid;
  if (std::ssize(marks) != grid.cell_count()) {
    return record.refuse(ErrorCode::kPencilMarks, {},
                         "The marks are for {actual} cell{s}; a {size}×{size} grid has {expected}.",
                         {static_cast<int>(marks.size()), grid.size, grid.size, grid.cell_count()});
  }
  const auto is_value = [&](int value) { return value >= 1 && value <= grid.size; };
  record.marks.assign(marks.size(), 0);
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    if (!marks[cell]) continue;
    if (!std::ranges::all_of(*marks[cell], is_value)) {
      return record.refuse(
          ErrorCode::kPencilMarks, {},
          "The marks of r{gridRow}c{gridColumn} are not a list of values from {first} to {last}.",
          {cell / grid.size + 1, cell % grid.size + 1, 1, grid.size}, cell);
    }
    // An app may keep a cell's marks under its entry, where they say nothing.
    if (grid[cell] != kEmpty) continue;
    ValueSet values = 0;
    for (const int value : *marks[cell]) values |= only(value);
    record.marks[cell] = values != 0 ? values : kNoMarkLeft;
  }
  if (std::ranges::max(record.marks) == 0) record.marks.clear();
}

/// Reads each kind of content that a `GridView` may have.
class CellReader {
 public:
  CellReader(const ReadOptions& options, RowSplitter split_row)
      : options_(options), split_row_(split_row) {}

  Record operator()(GridView::Bytes bytes) const {
    return read_numbers(std::span(bytes.cells, bytes.count));
  }
  Record operator()(const std::vector<int>* cells) const { return read_numbers(Cells(*cells)); }

  Record operator()(const std::vector<std::vector<int>>* rows) const {
    std::vector<Element> elements;
    elements.reserve(rows->size());
    for (const Cells row : *rows) elements.push_back({elements_of(row)});
    return read_elements(elements, options_, split_row_);
  }

  Record operator()(const sudoku::Grid* grid) const {
    const ReadOptions own = with_size(grid->size);
    return finish(CellReader(own, split_row_)(&grid->cells), *grid);
  }

  Record operator()(const Array* array) const {
    const ReadOptions own = with_size(array->size.value_or(options_.size));
    return finish(read_elements(array->elements, own, split_row_), *array);
  }

  Record operator()(std::monostate /*nothing*/) const {
    return refusal(
        ErrorCode::kWrongType,
        "A grid is text, an array, or an object with a whole size and an array of cells.");
  }

  Record operator()(std::string_view /*text*/) const {
    assert(false && "Text goes to a reader of text.");
    return (*this)(std::monostate());
  }

 private:
  /// A grid's own size words an error about its cells, if any grid can have that size.
  ReadOptions with_size(int size) const {
    return {.size = size >= kMinSize && size <= kMaxSize ? size : 0, .alphabet = options_.alphabet};
  }

  /// A square of values in range needs no reading. Anything else is read to find its fault.
  template <typename Number>
  Record read_numbers(std::span<const Number> numbers) const {
    const int size =
        numbers.size() <= kMaxCells ? size_for_cells(static_cast<int>(numbers.size())) : 0;
    const auto is_in_range = [&](int number) { return number >= 0 && number <= size; };
    const bool fits_alphabet = !options_.alphabet || options_.alphabet.size == size;
    if (size == 0 || !fits_alphabet || !std::ranges::all_of(numbers, is_in_range))
      return read_elements(elements_of(numbers), options_, split_row_);
    Record record{.grid = {size}, .alphabet = options_.alphabet};
    std::ranges::copy(numbers, record.grid.values.begin());
    return record;
  }

  /// Holds the cells to the size that `written` states, and adds its box and its marks.
  template <typename Written>
  static Record finish(Record record, const Written& written) {
    const int size = std::optional<int>(written.size).value_or(record.grid.size);
    if (size != record.grid.size) {
      record.refuse(ErrorCode::kSizeMismatch, {},
                    "The grid's size is {expected}, but its cells make {actual} rows.",
                    {size, record.grid.size});
    }
    if (written.box) add_box(*written.box, record);
    if (!record.error && !written.marks.empty()) add_marks(written.marks, record);
    return record;
  }

  const ReadOptions& options_;
  RowSplitter split_row_;
};

}  // namespace

Record read_cells(GridView grid, const ReadOptions& options, RowSplitter split_row) {
  return std::visit(CellReader(options, split_row), grid.content());
}

Record refuse_as_not_plain() {
  return refusal(ErrorCode::kNotPlain, "Only cells and plain rows of ASCII are read here.");
}

}  // namespace sudoku::detail
