#pragma once

// The module's exports are declared in wasm/src/engine.ts. Only numbers cross: input waits in the
// request buffer, and a function with more to say returns the address of its reply.

#include "core/judge/settings.hpp"
#include "wasm/bindings/answers.hpp"
#include "wasm/bindings/reply.hpp"
#include "wasm/bindings/request.hpp"

namespace sudoku::detail::wasm {

// Of the call under way.
extern Request request;
extern Reply reply;
extern Options options;

double now();

Record read_grid(int form, int length);

int ask_with(Answer answer, int form, int length, double timeout_ms, double limit);

template <Answer kAnswer>
int ask(int form, int length, double timeout_ms, double limit) {
  return ask_with(kAnswer, form, length, timeout_ms, limit);
}

}  // namespace sudoku::detail::wasm
