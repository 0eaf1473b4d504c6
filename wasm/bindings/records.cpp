#include "wasm/bindings/records.hpp"

#include "core/build.hpp"
#include "core/judge/verdict.hpp"
#include "core/text/decoding/decoder.hpp"

namespace sudoku::detail::wasm {
namespace {

/// Nothing if there are none.
void add_texts(const char* key, std::span<const std::string> texts, Reply& reply) {
  if (texts.empty()) return;
  reply.open_list(key);
  for (const std::string& text : texts) reply.add_text(Reply::kItem, text);
  reply.close();
}

/// The sentence with its places, and what fills each under the place's name.
void add_parts(const Wording& error, Reply& reply) {
  reply.add_text("template", error.pattern);
  auto part = error.parts.begin();
  for (std::string_view rest = error.pattern; !rest.empty(); rest.remove_prefix(1)) {
    for (const char* const name : kPlaceNames) {
      if (rest[0] != '{' || rest.substr(1, rest.find('}') - 1) != name) continue;
      part->number ? reply.add_number(name, *part->number) : reply.add_text(name, part->text);
      ++part;
    }
  }
}

void add_error(const ReadError& error, Reply& reply) {
  reply.open_object("error");
  reply.add_name("code", name_of(error.code));
  reply.add_text("message", error.message);
  reply.add_name("input", error.in_puzzle ? "puzzle" : error.in_answers ? "answers" : "grid");
  if (error.place.line > 0) {
    reply.add_number("line", error.place.line);
    reply.add_number("column", error.place.column);
  }
  if (error.cell != kNoCell) reply.add_number("cell", error.cell);
  add_texts("fields", error.fields, reply);
  add_parts(error, reply);
  reply.close();
}

void add_rule(const Rule& rule, Reply& reply) {
  const Parameter& parameter = rule.type->parameter;
  reply.open_object(Reply::kItem);
  reply.add_name("type", rule.type->name);
  if (!rule.cells.empty()) reply.add_numbers("cells", rule.cells);
  if (parameter.kind == Parameter::Kind::kNumber) {
    if (!rule.parameter.empty() && !rule.has_usual_parameter)
      reply.add_number(parameter.name, rule.number());
  } else if (parameter.kind == Parameter::Kind::kHouseType) {
    reply.add_name(parameter.name, name_of(static_cast<HouseType>(rule.number())));
  } else if (parameter.kind == Parameter::Kind::kPairsOfValues) {
    reply.open_list(parameter.name);
    for (std::size_t i = 0; i < rule.parameter.size(); i += 2)
      reply.add_numbers(Reply::kItem, {&rule.parameter[i], 2});
    reply.close();
  } else {
    reply.add_numbers(parameter.name, rule.parameter);
  }
  reply.close();
}

void add_marks(std::span<const ValueSet> marks, Reply& reply) {
  if (marks.empty()) return;
  int* set = reply.add_value_sets("marks", static_cast<int>(marks.size()));
  for (const ValueSet values : marks)
    *set++ = values != 0 ? static_cast<int>(values & ~kNoMarkLeft) : Reply::kNoSet;
}

void add_notes(std::span<const Note> notes, Reply& reply) {
  reply.open_list("notes");
  for (const Note& note : notes) {
    reply.open_object(Reply::kItem);
    reply.add_name("code", name_of(note.code));
    reply.add_text("message", note.message);
    reply.close();
  }
  reply.close();
}

}  // namespace

void add_publication(const Record& record, Reply& reply) {
  if (!record.info || record.error) return;
  const PuzzleInfo& info = *record.info;
  reply.open_list("rules");
  for (const Rule& rule : record.rules) add_rule(rule, reply);
  reply.close();
  if (!info.regions.empty()) {
    reply.add_numbers("regions", Numbers(info.regions.begin(), info.regions.end()));
  }
  add_texts("unchecked", info.unchecked, reply);
  if (info.stored_solution) reply.add_grid("storedSolution", *info.stored_solution, record.box);
  if (!info.title.empty()) reply.add_text("title", info.title);
  if (!info.author.empty()) reply.add_text("author", info.author);
  if (!info.description.empty()) reply.add_text("description", info.description);
}

void add_content(const Record& record, Reply& reply) {
  if (record.error) return add_error(*record.error, reply);
  reply.add_grid("grid", record.grid, record.box);
  if (record.puzzle) reply.add_grid("puzzle", *record.puzzle, record.box);
  if (record.alphabet) {
    std::string symbols;
    for (int i = 0; i < record.alphabet.size; ++i)
      append_character(record.alphabet.symbols[i], symbols);
    reply.add_text("alphabet", symbols);
  }
  if (kIsSmallBuild) return;
  add_marks(record.marks, reply);
  add_publication(record, reply);
}

void add_record(const Record& record, Reply& reply) {
  if (record.error) reply.add_name("status", name_of(RecordStatus::kUnreadable));
  add_content(record, reply);
  if (!record.error) add_notes(record.notes, reply);
}

void add_id(const Record& record, Reply& reply) {
  if (record.id) reply.add_text("id", *record.id);
}

}  // namespace sudoku::detail::wasm
