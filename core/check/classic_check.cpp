#include "core/check/classic_check.hpp"

#include "core/model/simd.hpp"

// Each row is one vector, and a table turns the values 1 to 8 into one bit each:
//
//   lane     0  1  2  3  4  5  6  7  8  9..15
//   row      5  3  4  6  7  8  9  1  2  (ignored)
//   bits    10 04 08 20 40 80 00 01 02
//
// Nine cells whose bits XOR to FF hold each of 1 to 8 an odd number of times, so exactly once, and
// one cell that has no bit. That cell is a 9 if its column also sums to 45.
//
// XOR makes some houses redundant. A band's three boxes settle its third row, and a stack's three
// columns settle its third box.

namespace sudoku::detail {
namespace {

using simd::Bytes;

constexpr std::uint8_t kOn = 0xFF;
constexpr Bytes kColumnLanes = {kOn, kOn, kOn, kOn, kOn, kOn, kOn, kOn, kOn};
constexpr Bytes kBoxLanes = {kOn, 0, 0, kOn, 0, 0, kOn, 0, kOn, 0, 0, kOn, 0, 0, kOn};
constexpr Bytes kRowLanes = {kOn, 0, 0, 0, 0, 0, 0, 0, kOn};

Bytes load_row(const Value* cells, int row) {
  if (row < kClassicSize - 1) return simd::load(cells + row * kClassicSize);
  // The last row is loaded from further back, so that nothing past the grid is read.
  const Bytes tail = simd::load(cells + kClassicCells - simd::kLanes);
  return __builtin_shufflevector(tail, tail, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6);
}

/// Two rows in one vector: each half holds the first eight cells of one.
Bytes first_eights(Bytes a, Bytes b) {
  return __builtin_shufflevector(a, b, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
}

/// Two rows in one vector: each half starts with the ninth cell of one.
Bytes ninths(Bytes a, Bytes b) {
  return __builtin_shufflevector(a, b, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30,
                                 31);
}

/// The XOR of each of two rows, in kRowLanes.
Bytes fold_rows(Bytes a, Bytes b) {
  Bytes folded = first_eights(a, b);
  for (const int distance : {4, 2, 1}) folded ^= simd::shift_halves(folded, distance);
  return folded ^ ninths(a, b);
}

/// The XOR of each box of two bands, in kBoxLanes, from the XOR of each band's rows.
Bytes fold_boxes(Bytes a, Bytes b) {
  const Bytes eights = first_eights(a, b);
  const Bytes ninth = reinterpret_cast<Bytes>(reinterpret_cast<simd::Halves>(ninths(a, b)) << 56);
  const Bytes next = simd::shift_halves(eights, 1) | ninth;
  return eights ^ next ^ simd::shift_halves(next, 1);
}

}  // namespace

bool is_classic_solved(const Value* cells, std::uint8_t zero) {
  Bytes sums{};
  Bytes bands[3];
  Bytes rows = ~Bytes{};
  for (int band = 0; band < 3; ++band) {
    Bytes bits[3];
    for (int i = 0; i < 3; ++i) {
      const Bytes values = load_row(cells, 3 * band + i) - zero;
      sums += values;
      bits[i] = simd::look_up(kValueBits, values);
    }
    bands[band] = bits[0] ^ bits[1] ^ bits[2];
    rows &= fold_rows(bits[0], bits[1]);
  }
  const Bytes columns = (bands[0] ^ bands[1] ^ bands[2]) & simd::mask(sums == kHouseSum);
  const Bytes boxes = fold_boxes(bands[0], bands[1]);
  return simd::is_zero((~rows & kRowLanes) | (~columns & kColumnLanes) | (~boxes & kBoxLanes));
}

bool keeps_classic_givens(const Value* cells, const Value* givens) {
  Bytes changed{};
  for (const int offset : {0, 16, 32, 48, 64, kClassicCells - simd::kLanes}) {
    const Bytes given = simd::load(givens + offset);
    changed |= given & simd::mask(given != simd::load(cells + offset));
  }
  return simd::is_zero(changed);
}

}  // namespace sudoku::detail
