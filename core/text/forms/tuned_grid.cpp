#include "core/text/forms/tuned_grid.hpp"

#include <cstring>
#include <utility>

#include "core/model/simd.hpp"

namespace sudoku::detail {
namespace {

constexpr int kSpacedWidth = 2 * kClassicSize - 1;
constexpr std::uint8_t kOn = 0xFF;
constexpr simd::Bytes kOddLanes = {0, kOn, 0, kOn, 0, kOn, 0, kOn, 0, kOn, 0, kOn, 0, kOn, 0, kOn};

/// Copies the cells of nine rows, `width` characters each, to where they are one line.
bool read_rows(const std::uint8_t* text, int width, int ending, ClassicCells& cells) {
  std::array<std::uint8_t, kClassicCells + simd::kLanes> line;
  simd::Bytes misplaced{};
  for (int row = 0; row < kClassicSize; ++row, text += width + ending) {
    std::uint8_t* to = line.data() + row * kClassicSize;
    if (width == kClassicSize) {
      std::memcpy(to, text, kClassicSize);
    } else {
      const simd::Bytes head = simd::load(text);
      simd::store(to, __builtin_shufflevector(head, head, 0, 2, 4, 6, 8, 10, 12, 14, 0, 0, 0, 0, 0,
                                              0, 0, 0));
      to[kClassicSize - 1] = text[kSpacedWidth - 1];
      misplaced |= (head ^ ' ') & kOddLanes;
    }
    if (row == kClassicSize - 1) break;
    if (text[width + ending - 1] != '\n' || (ending == 2 && text[width] != '\r')) return false;
  }
  return simd::is_zero(misplaced) && read_plain_cells(line.data(), cells.data());
}

}  // namespace

bool read_plain_cells(const void* text, Value* cells) {
  simd::Bytes foreign{};
  for (const int offset : {0, 16, 32, 48, kClassicCells - simd::kLanes, 64}) {
    const simd::Bytes characters = simd::load(static_cast<const char*>(text) + offset);
    const simd::Bytes values = (characters - '0') & simd::mask(characters != '.');
    foreign |= simd::mask(values > kClassicSize);
    simd::store(cells + offset, values);
  }
  return simd::is_zero(foreign);
}

bool read_plain_grid(Bytes text, ClassicCells& cells) {
  std::size_t length = text.size();
  while (length > kClassicCells && (text[length - 1] == '\n' || text[length - 1] == '\r')) --length;
  if (length == kClassicCells) return read_plain_cells(text.data(), cells.data());
  const int width = length < kClassicSize * kSpacedWidth ? kClassicSize : kSpacedWidth;
  const std::size_t endings = length - kClassicSize * width;
  const int ending = endings == kClassicSize - 1 ? 1 : 2;
  return std::cmp_equal(endings, ending * (kClassicSize - 1)) &&
         read_rows(text.data(), width, ending, cells);
}

}  // namespace sudoku::detail
