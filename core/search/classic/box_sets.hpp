#pragma once

#include <cstdint>

#include "core/model/grid.hpp"
#include "core/model/simd.hpp"

namespace sudoku::detail::classic {

/// A set of values for each of the nine boxes. A lane is a band, with one field for each stack:
///
///         bit    29         20 19        10 9          0
///                +-+----------+-+----------+-+----------+
///     lane 0     |g|  box 2   |g|  box 1   |g|  box 0   |    A field is a ValueSet. The guard
///     lane 1     |g|  box 5   |g|  box 4   |g|  box 3   |    bit g above it is clear, and
///     lane 2     |g|  box 8   |g|  box 7   |g|  box 6   |    catches the carry when the field
///     lane 3     |g|  box 2   |g|  box 1   |g|  box 0   |    is added to.
///                +-+----------+-+----------+-+----------+
///
/// Lane 3 repeats lane 0, so that a test of the whole vector needs no mask.
using BoxSets = std::uint32_t __attribute__((vector_size(simd::kLanes)));

/// A small number for each box, in the same fields.
using BoxCounts = BoxSets;

/// A number for each band, in the same lanes but with no fields.
using PerBand = BoxSets;

/// The bands of a grid, the stacks of a grid, and the rows or columns of a box.
inline constexpr int kSide = 3;

inline constexpr int kGuardBit = kClassicSize;
inline constexpr int kFieldBits = kGuardBit + 1;

/// The lowest bit of each field. Multiplying by it copies a number into all three.
inline constexpr std::uint32_t kOnes = 1 | 1 << kFieldBits | 1 << 2 * kFieldBits;
inline constexpr std::uint32_t kGuards = kOnes << kGuardBit;
inline constexpr std::uint32_t kFull = kGuards - kOnes;

inline bool any(BoxSets sets) { return !simd::is_zero(reinterpret_cast<simd::Bytes>(sets)); }

inline PerBand larger(PerBand a, PerBand b) { return a > b ? a : b; }

/// The fields of one stack.
inline PerBand fields(BoxSets sets, int stack) {
  return sets >> stack * kFieldBits & all_values(kClassicSize);
}

/// The field of one box.
inline ValueSet field(const BoxSets& sets, int band, int stack) {
  return sets[band] >> stack * kFieldBits & all_values(kClassicSize);
}

/// `values` in one box, and nothing in the others.
inline BoxSets in_box(int band, int stack, ValueSet values) {
  const auto in_band = BoxSets{0, 1, 2, 0} == static_cast<std::uint32_t>(band);
  return reinterpret_cast<BoxSets>(in_band) & values << stack * kFieldBits;
}

/// Gives each box the set of the box `Steps` to its right, wrapping round the band. It leaves stray
/// bits above the top field, which vanish in an intersection with proper sets.
template <int Steps>
BoxSets along_band(BoxSets sets) {
  return sets >> Steps * kFieldBits | sets << (kSide - Steps) * kFieldBits;
}

/// Gives each box the set of the box `Steps` below it, wrapping round the stack.
template <int Steps>
BoxSets along_stack(BoxSets sets) {
  return __builtin_shufflevector(sets, sets, Steps, (Steps + 1) % kSide, (Steps + 2) % kSide,
                                 Steps);
}

/// The guard bit of each field that is not empty.
inline BoxSets guard_if_any(BoxSets sets) { return (sets + kFull) & kGuards; }

/// Every value in each field whose guard bit is in `guards`.
inline BoxSets full_if_guard(BoxSets guards) { return guards - (guards >> kGuardBit); }

/// Every value in each field that is not empty.
inline BoxSets full_if_any(BoxSets sets) { return full_if_guard(guard_if_any(sets)); }

/// Each set without its lowest value. Empty sets stay empty.
inline BoxSets without_lowest(BoxSets sets) { return sets & (sets + kFull); }

/// The values that occur in at least one, and in at least two, of the sets added so far.
struct Tally {
  BoxSets once{};
  BoxSets twice{};

  void add(BoxSets sets) {
    twice |= once & sets;
    once |= sets;
  }
};

}  // namespace sudoku::detail::classic
