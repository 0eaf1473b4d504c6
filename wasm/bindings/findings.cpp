#include "wasm/bindings/findings.hpp"

#include "core/check/describe.hpp"

namespace sudoku::detail::wasm {
namespace {

void add_duplicate(const Violation& violation, Reply& reply) {
  const House& house = *violation.house;
  reply.add_name("kind", "duplicate");
  reply.add_number("value", violation.value);
  reply.add_values("missing", violation.missing);
  reply.open_object("house");
  reply.add_name("type", name_of(house.type));
  reply.add_number("index", house.index);
  std::array<Cell, kMaxSize> cells;
  std::ranges::copy(house.cells(), cells.begin());
  reply.add_numbers("cells", Cells(cells).first(house.length));
  reply.close();
}

void add_violation(const Violation& violation, const Record& record, Reply& reply) {
  reply.open_object(Reply::kItem);
  switch (violation.kind) {
    case Violation::Kind::kDuplicate:
      add_duplicate(violation, reply);
      break;
    case Violation::Kind::kChangedGiven:
      reply.add_name("kind", "changed-given");
      reply.add_number("given", violation.given);
      reply.add_number("value", violation.value);
      break;
    case Violation::Kind::kStoredSolution:
      reply.add_name("kind", "stored-solution");
      reply.add_number("expected", violation.given);
      reply.add_number("value", violation.value);
      break;
    case Violation::Kind::kRule:
      reply.add_name("kind", "rule");
      reply.add_number("rule", violation.constraint->rule);
      reply.add_name("type", violation.rule->type->name);
      break;
  }
  reply.add_numbers("cells", cells_of(violation, record.grid));
  reply.add_text("message", describe(std::span(&violation, 1), record));
  reply.close();
}

}  // namespace

void add_violations(std::span<const Violation> violations, const Record& record, Reply& reply) {
  reply.open_list("violations");
  for (const Violation& violation : violations) add_violation(violation, record, reply);
  reply.close();
}

void add_fixes(std::span<const Fix> fixes, Reply& reply) {
  reply.open_list("fixes");
  for (const Fix& fix : fixes) {
    reply.open_object(Reply::kItem);
    reply.add_number("cell", fix.cell);
    reply.add_number("from", fix.from);
    reply.add_number("to", fix.to);
    reply.close();
  }
  reply.close();
}

void add_lost_marks(std::span<const LostMark> lost_marks, Reply& reply) {
  reply.open_list("lostMarks");
  for (const auto [cell, value] : lost_marks) {
    reply.open_object(Reply::kItem);
    reply.add_number("cell", cell);
    reply.add_number("value", value);
    reply.close();
  }
  reply.close();
}

}  // namespace sudoku::detail::wasm
