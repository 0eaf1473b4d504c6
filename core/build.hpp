#pragma once

namespace sudoku::detail {

/// The build behind `sudoku-validator-wasm/check`, which knows houses, arrays and plain rows. Each
/// call from its sources into the rest of the core is behind this, so the rest is not linked.
#ifdef SUDOKU_SMALL_BUILD
inline constexpr bool kIsSmallBuild = true;
#else
inline constexpr bool kIsSmallBuild = false;
#endif

}  // namespace sudoku::detail
