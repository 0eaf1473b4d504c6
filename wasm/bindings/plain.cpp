// The module of the small entry: <sudoku/plain.hpp>.

#include "sudoku/plain.hpp"

#include "wasm/bindings/common.hpp"

namespace sudoku::bindings {

EMSCRIPTEN_BINDINGS(plain) {
  emscripten::value_object<Options> options("Options");
  add_plain_options(options);

  ResultObject<Reading> details("Details");
  add_details(details);

  ReadingObject<Validation>("Validation").field<&Validation::violations>("violations");
  emscripten::function("validate", on_grid<Validation, plain::validate>, kMoved);
  ReadingObject<Candidates>("Candidates").field<&Candidates::candidates>("candidates");
  emscripten::function("candidates", on_grid<Candidates, plain::candidates>, kMoved);
}

}  // namespace sudoku::bindings
