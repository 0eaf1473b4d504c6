// The exports that the small build lacks, but for those of `checkAll`.

#include <emscripten/bind.h>

#include <optional>

#include "core/check/classic_batch.hpp"
#include "core/check/classic_check.hpp"
#include "core/judge/verdict.hpp"
#include "core/text/forms/tuned_grid.hpp"
#include "core/text/reader/parser.hpp"
#include "core/text/writer/format.hpp"
#include "wasm/bindings/call.hpp"
#include "wasm/bindings/records.hpp"

namespace sudoku::detail::wasm {
namespace {

std::optional<TextParser> parser;

void add_rules(int length) { options.add_rules(as_text(request.bytes(length))); }

template <std::optional<std::string> FieldNames::* kField>
void name_field(int length) {
  options.fields().*kField = as_text(request.bytes(length));
}

int is_solved(int form, int length) {
  Record record = read_grid(form, length);
  const Rules* rules = options.apply(record);
  return rules != nullptr && judge(record, *rules).passes() ? 1 : 0;
}

int are_classic_values_solved() { return is_classic_solved(request.data()) ? 1 : 0; }

/// Returns -1 for text that needs the Reader.
int is_plain_text_solved(int length) {
  const std::optional<bool> verdict = check_plain_grid(request.bytes(length));
  return verdict ? static_cast<int>(*verdict) : -1;
}

/// The verdicts follow the grids in the request buffer.
void check_batch(int count) {
  std::uint8_t* verdicts = request.data() + count * kClassicCells;
  check_classic_batch(request.data(), {verdicts, static_cast<std::size_t>(count)});
}

int format_grid(int form, int length, int style) {
  const Record record = read_grid(form, length);
  reply.start();
  if (record.error) {
    add_record(record, reply);
  } else {
    reply.add_text("text", format(record.grid, record.box, static_cast<Style>(style),
                                  options.reading().alphabet));
  }
  return reply.finish();
}

int decode_text(int length) {
  reply.start();
  reply.add_text("text", as_utf8(request.bytes(length)));
  return reply.finish();
}

void start_parse(int length) { parser.emplace(request.bytes(length), options.reading()); }

/// Replies with the next few records, and whether there are more.
int parse_some() {
  constexpr int kRecordsAtOnce = 16;
  reply.start();
  reply.open_list("records");
  for (int count = 0; parser && count < kRecordsAtOnce; ++count) {
    std::optional<Record> record = parser->next();
    if (!record) {
      parser.reset();
      break;
    }
    reply.open_object(Reply::kItem);
    if (options.apply(*record) != nullptr) {
      reply.add_name("status", "ok");
      reply.add_number("line", record->start.line);
    }
    add_record(*record, reply);
    add_id(*record, reply);
    reply.close();
  }
  reply.close();
  reply.add_flag("hasMore", parser.has_value());
  return reply.finish();
}

}  // namespace

EMSCRIPTEN_BINDINGS(main) {
  using emscripten::function;
  function("addRules", add_rules);
  function("namePuzzleField", name_field<&FieldNames::puzzle>);
  function("nameAnswerField", name_field<&FieldNames::answer>);
  function("nameIdField", name_field<&FieldNames::id>);
  function("isSolved", is_solved);
  function("areClassicValuesSolved", are_classic_values_solved);
  function("isPlainTextSolved", is_plain_text_solved);
  function("checkBatch", check_batch);
  function("analyze", ask<answer_analyze>);
  function("explain", ask<answer_explain>);
  function("countSolutions", ask<answer_count_solutions>);
  function("findMistakes", ask<answer_find_mistakes>);
  function("format", format_grid);
  function("decodeText", decode_text);
  function("startParse", start_parse);
  function("parseSome", parse_some);
}

}  // namespace sudoku::detail::wasm
