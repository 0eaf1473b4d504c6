#include "core/check/classic_batch.hpp"

#include "core/check/classic_check.hpp"
#include "core/model/simd.hpp"

// Sixteen grids at once, one to a lane. They are first turned so that each vector is one cell:
//
//   lane     0  1  2 .. 15
//   r1c1     5  9  1     7
//   r1c2     3  2  4     6
//
// A house is then checked by its bits and its sum as in classic_check.cpp, with no work across
// lanes.

namespace sudoku::detail {
namespace {

using simd::Bytes;
using simd::kLanes;

constexpr int kCellsAtOnce = 8;

Bytes load_eight(const Value* from) {
  std::uint64_t eight = 0;
  std::memcpy(&eight, from, sizeof eight);
  return reinterpret_cast<Bytes>(simd::Halves{eight, 0});
}

Bytes weave_low(Bytes a, Bytes b) {
  return __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

Bytes weave_high(Bytes a, Bytes b) {
  return __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15,
                                 31);
}

/// Eight cells of sixteen grids, as eight vectors. Four perfect shuffles do that.
void turn(const Value* grids, Bytes* cells) {
  constexpr int kHalf = kCellsAtOnce / 2;
  std::array<Bytes, kCellsAtOnce> woven;
  for (int i = 0; i < kCellsAtOnce; ++i) {
    woven[i] = weave_low(load_eight(grids + i * kClassicCells),
                         load_eight(grids + (i + kCellsAtOnce) * kClassicCells));
  }
  for (int round = 0; round < 3; ++round) {
    const std::array<Bytes, kCellsAtOnce> before = woven;
    for (int i = 0; i < kHalf; ++i) {
      woven[2 * i] = weave_low(before[i], before[i + kHalf]);
      woven[2 * i + 1] = weave_high(before[i], before[i + kHalf]);
    }
  }
  for (int i = 0; i < kCellsAtOnce; ++i) cells[i] = woven[i];
}

Bytes check_sixteen(const Value* grids) {
  std::array<Bytes, kClassicCells> cells;
#pragma GCC unroll 1
  for (int cell = 0; cell < kClassicCells; cell += kCellsAtOnce) {
    const int first = std::min(cell, kClassicCells - kCellsAtOnce);
    turn(grids + first, &cells[first]);
  }

  Bytes houses = ~Bytes{};
  std::array<Bytes, kClassicSize> columns{};
#pragma GCC unroll 1
  for (int band = 0; band < 3; ++band) {
    std::array<Bytes, 3> boxes{};
#pragma GCC unroll 1
    for (int row = 3 * band; row < 3 * band + 3; ++row) {
      Bytes sum{};
      Bytes row_bits{};
      for (int box = 0; box < 3; ++box) {
        Bytes triad{};
        for (int column = 3 * box; column < 3 * box + 3; ++column) {
          const Bytes values = cells[row * kClassicSize + column];
          const Bytes bits = simd::look_up(kValueBits, values);
          sum += values;
          triad ^= bits;
          columns[column] ^= bits;
        }
        row_bits ^= triad;
        boxes[box] ^= triad;
      }
      houses &= row_bits & simd::mask(sum == kHouseSum);
    }
    houses &= boxes[0] & boxes[1];
  }
  for (const Bytes column : columns) houses &= column;
  return simd::mask(houses == 0xFF) & 1;
}

}  // namespace

void check_classic_batch(const Value* cells, std::span<std::uint8_t> verdicts) {
  std::size_t done = 0;
  for (; done + kLanes <= verdicts.size(); done += kLanes)
    simd::store(&verdicts[done], check_sixteen(cells + done * kClassicCells));
  for (; done < verdicts.size(); ++done)
    verdicts[done] = is_classic_solved(cells + done * kClassicCells) ? 1 : 0;
}

}  // namespace sudoku::detail
