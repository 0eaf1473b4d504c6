// The exports that both builds have.

#include <emscripten/bind.h>

#include <memory>

#include "wasm/bindings/call.hpp"

namespace sudoku::detail::wasm {
namespace {

int reserve(int bytes) { return reinterpret_cast<std::intptr_t>(request.reserve(bytes)); }

/// An assignment would add 800 bytes.
void reset_options() {
  std::destroy_at(&options);
  std::construct_at(&options);
}

void set_size(int length) { options.set_size(request.words(length)[0]); }
void set_box(int length) { options.set_box({request.words(length)[0], request.words(length)[1]}); }
void set_alphabet(int length) { options.set_alphabet(request.text(length)); }
void set_regions(int length) { options.set_regions(request.words(length)); }
void set_diagonals(int /*length*/) { options.set_diagonals(); }
void add_extra_house(int length) { options.add_extra_house(request.words(length)); }

/// Returns 0, or a reply that says what is wrong with the options.
int find_problem() {
  if (!options.problem()) return 0;
  reply.start();
  reply.add_text("message", options.problem().message);
  reply.add_flag("isWrongType", options.problem().is_wrong_type);
  return reply.finish();
}

void set_puzzle(int form, int length) { options.set_puzzle(read_grid(form, length)); }

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  using emscripten::function;
  function("reserve", reserve);
  function("resetOptions", reset_options);
  function("setSize", set_size);
  function("setBox", set_box);
  function("setAlphabet", set_alphabet);
  function("setRegions", set_regions);
  function("setDiagonals", set_diagonals);
  function("addExtraHouse", add_extra_house);
  function("findProblem", find_problem);
  function("setPuzzle", set_puzzle);
  function("validate", ask<answer_validate>);
  function("candidates", ask<answer_candidates>);
}

}  // namespace sudoku::detail::wasm
