#pragma once

// Sixteen byte lanes. The compiler's vector extensions cover the arithmetic; the few operations
// that they lack are wasm instructions here, with a portable twin for native builds.

#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace sudoku::detail::simd {

inline constexpr int kLanes = 16;

using Bytes = std::uint8_t __attribute__((vector_size(kLanes)));
using Halves = std::uint64_t __attribute__((vector_size(kLanes)));

inline Bytes load(const void* from) {
  Bytes bytes;
  std::memcpy(&bytes, from, kLanes);
  return bytes;
}

inline void store(std::uint8_t* to, Bytes bytes) { std::memcpy(to, &bytes, kLanes); }

/// The result of a comparison, as 0xFF or 0 in each lane.
template <typename Comparison>
Bytes mask(Comparison comparison) {
  return reinterpret_cast<Bytes>(comparison);
}

/// Moves the lanes of each half down by `count` places.
inline Bytes shift_halves(Bytes bytes, int count) {
  return reinterpret_cast<Bytes>(reinterpret_cast<Halves>(bytes) >> (8 * count));
}

/// `table[index]` in each lane, or 0 where the index is 16 or more.
inline Bytes look_up(Bytes table, Bytes indexes) {
#ifdef __wasm_simd128__
  return reinterpret_cast<Bytes>(
      wasm_i8x16_swizzle(reinterpret_cast<v128_t>(table), reinterpret_cast<v128_t>(indexes)));
#else
  Bytes result{};
  for (int lane = 0; lane < kLanes; ++lane) {
    if (indexes[lane] < kLanes) result[lane] = table[indexes[lane]];
  }
  return result;
#endif
}

inline bool is_zero(Bytes bytes) {
#ifdef __wasm_simd128__
  return !wasm_v128_any_true(reinterpret_cast<v128_t>(bytes));
#else
  const auto halves = reinterpret_cast<Halves>(bytes);
  return (halves[0] | halves[1]) == 0;
#endif
}

/// The top bit of each lane, with lane 0 in bit 0.
inline unsigned bits_of(Bytes bytes) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(reinterpret_cast<v128_t>(bytes));
#else
  const auto halves = reinterpret_cast<Halves>(bytes & 0x80);
  constexpr std::uint64_t kGather = 0x0002040810204081;
  return static_cast<unsigned>(halves[0] * kGather >> 56 | halves[1] * kGather >> 56 << 8);
#endif
}

/// The first byte from `at` on that passes `test`, or `end`. `test` takes a byte or sixteen.
template <typename Test>
[[gnu::always_inline]] inline const char* find_if(const char* at, const char* end, Test test) {
  for (; end - at >= kLanes; at += kLanes) {
    const unsigned found = bits_of(mask(test(load(at))));
    if (found != 0) return at + std::countr_zero(found);
  }
  while (at < end && !test(static_cast<std::uint8_t>(*at))) ++at;
  return at;
}

/// `find_if` for a byte that is often `Distance` on. Those before it are tested without a branch.
template <int Distance, typename Test>
[[gnu::always_inline]] inline const char* find_if_likely_at(const char* at, const char* end,
                                                            Test test) {
  if (end - at > Distance && test(static_cast<std::uint8_t>(at[Distance]))) {
    Bytes found = mask(test(load(at + Distance - kLanes)));
#pragma GCC unroll 8
    for (int i = 0; i + kLanes < Distance; i += kLanes) found |= mask(test(load(at + i)));
    if (is_zero(found)) return at + Distance;
  }
  return find_if(at, end, test);
}

/// How many bytes pass `test`.
template <typename Test>
[[gnu::always_inline]] inline int count_if(const char* at, const char* end, Test test) {
  int count = 0;
  for (; end - at >= kLanes; at += kLanes) count += std::popcount(bits_of(mask(test(load(at)))));
  for (; at < end; ++at) count += test(static_cast<std::uint8_t>(*at)) ? 1 : 0;
  return count;
}

}  // namespace sudoku::detail::simd
