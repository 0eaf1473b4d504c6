#include "wasm/bindings/call.hpp"

#include <emscripten/emscripten.h>

#include "wasm/bindings/records.hpp"

namespace sudoku::detail::wasm {

Request request;
Reply reply;
Options options;

double now() { return emscripten_get_now(); }

Record read_grid(int form, int length) {
  return request.read_grid(static_cast<InputForm>(form), length, options.reading());
}

int ask_with(Answer answer, int form, int length, double timeout_ms, double limit) {
  Record record = read_grid(form, length);
  reply.start();
  if (const Rules* rules = options.apply(record)) {
    Question question{record, *rules, {now, timeout_ms}, static_cast<std::uint64_t>(limit)};
    answer(question, reply);
  }
  add_record(record, reply);
  return reply.finish();
}

}  // namespace sudoku::detail::wasm
