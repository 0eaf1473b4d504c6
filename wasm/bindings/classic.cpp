// A module of a few kilobytes for the yes or no on a classic 9×9. It has plain exports and a bare
// buffer, since starting Embind takes longer than a hundred thousand such checks.

#include <emscripten/emscripten.h>

#include <array>

#include "sudoku/validator.hpp"

namespace {

/// wasm/src/classic.ts writes a grid or a batch here.
std::array<std::uint8_t, 1 << 15> buffer;

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE std::uint8_t* buffer_start() { return buffer.data(); }
EMSCRIPTEN_KEEPALIVE std::size_t buffer_length() { return buffer.size(); }

/// Returns 1 or 0, or -1 for text that needs the whole reader.
EMSCRIPTEN_KEEPALIVE int is_text_solved(std::size_t length) {
  const auto verdict =
      sudoku::is_classic_text_solved({reinterpret_cast<const char*>(buffer.data()), length});
  return verdict ? static_cast<int>(*verdict) : -1;
}

EMSCRIPTEN_KEEPALIVE int are_cells_solved() {
  std::uint8_t verdict = 0;
  sudoku::is_solved_batch(buffer.data(), 1, &verdict);
  return verdict;
}

/// Writes a verdict for each grid, from the offset `verdicts_at` on.
EMSCRIPTEN_KEEPALIVE void is_solved_batch(std::size_t count, std::size_t verdicts_at) {
  sudoku::is_solved_batch(buffer.data(), count, &buffer[verdicts_at]);
}
}
