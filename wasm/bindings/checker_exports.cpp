// The exports behind `checkAll`.

#include <emscripten/bind.h>

#include "core/judge/streams/checker.hpp"
#include "wasm/bindings/call.hpp"
#include "wasm/bindings/reporter.hpp"

namespace sudoku::detail::wasm {
namespace {

/// `flags` has a bit for each switch of the settings, in their order.
int open_checker(int flags, double timeout_ms) {
  const auto has = [&](int bit) { return (flags >> bit & 1) != 0; };
  const Checker::Settings settings{has(0), has(1), has(2), has(3), has(4), now, timeout_ms};
  return reinterpret_cast<std::intptr_t>(new Checker(options, settings));
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): JavaScript holds a checker by its address.
Checker* checker_at(int address) { return reinterpret_cast<Checker*>(address); }

// These three are for the source that the last step asked for.
Feed& feed_of(int checker) { return *checker_at(checker)->intake().hungry(); }
void add_chunk(int checker, int length) { feed_of(checker).add(request.bytes(length)); }
void end_source(int checker) { feed_of(checker).finish(); }

void add_item(int checker, int form, int length) {
  Feed& feed = feed_of(checker);
  const auto input = static_cast<InputForm>(form);
  feed.add_item(request.read_grid(input, length, feed.options()),
                request.bytes(input == InputForm::kText ? length : 0));
}

int step_checker(int address) {
  Checker& checker = *checker_at(address);
  reply.start();
  reply.open_list("reports");
  Reporter reporter(reply);
  const Checker::Step step = checker.step(reporter);
  reply.close();
  const Intake& intake = checker.intake();
  reply.add_name("next", checker.has_work()           ? "step"
                         : intake.hungry() == nullptr ? "end"
                         : intake.wants_answers()     ? "answers"
                                                      : "source");
  reply.add_number("fullGridLine", step.full_grid_line);
  reply.add_number("records", step.records);
  reply.add_number("passed", step.passed());
  reply.open_object("counts");
  for (int status = 0; status < kRecordStatusCount; ++status) {
    // The first release had no such key.
    if (static_cast<RecordStatus>(status) == RecordStatus::kUnconfirmed && step.counts[status] == 0)
      continue;
    reply.add_number(name_of(static_cast<RecordStatus>(status)), step.counts[status]);
  }
  reply.close();
  return reply.finish();
}

void close_checker(int checker) { delete checker_at(checker); }

}  // namespace

EMSCRIPTEN_BINDINGS(checker) {
  using emscripten::function;
  function("openChecker", open_checker);
  function("addChunk", add_chunk);
  function("addItem", add_item);
  function("endSource", end_source);
  function("stepChecker", step_checker);
  function("closeChecker", close_checker);
}

}  // namespace sudoku::detail::wasm
