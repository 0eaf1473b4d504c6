#include "wasm/bindings/answers.hpp"

#include "core/check/candidates.hpp"
#include "core/check/describe.hpp"
#include "core/judge/searches.hpp"
#include "core/judge/verdict.hpp"
#include "core/search/explain.hpp"
#include "core/search/search.hpp"
#include "wasm/bindings/findings.hpp"

namespace sudoku::detail::wasm {
namespace {

constexpr const char* kUnconfirmed = "unconfirmed";

void add_solutions(const Solutions& solutions, const Record& record, Reply& reply) {
  const Uniqueness uniqueness = solutions.uniqueness();
  const bool is_sure = !is_unconfirmed(solutions, record);
  reply.add_name("status", is_sure ? name_of(uniqueness) : kUnconfirmed);
  if (is_sure && uniqueness == Uniqueness::kUnique)
    reply.add_grid("solution", solutions.first[0], record.box);
  if (is_sure && uniqueness != Uniqueness::kMultiple) return;
  reply.open_list("solutions");
  for (std::size_t i = 0; i < solutions.count; ++i)
    reply.add_grid(Reply::kItem, solutions.first[i], record.box);
  reply.close();
}

}  // namespace

void answer_validate(Question& question, Reply& reply) {
  const Verdict verdict = judge(question.record, question.rules);
  reply.add_name("status", name_of(verdict.status));
  add_violations(verdict.violations, question.record, reply);
}

void answer_candidates(Question& question, Reply& reply) {
  const Grid& grid = question.record.grid;
  const auto candidates = find_candidates(grid, question.rules);
  reply.add_name("status", "ok");
  int* const sets = reply.add_value_sets("candidates", grid.cell_count());
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    sets[cell] = grid[cell] == kEmpty ? static_cast<int>(candidates[cell]) : Reply::kNoSet;
  }
}

void answer_analyze(Question& question, Reply& reply) {
  auto& [record, rules, deadline, most_solutions] = question;
  add_solutions(find_solutions(record.puzzle_or_grid(), *PuzzleRules(record, rules), 2, deadline),
                record, reply);
}

void answer_explain(Question& question, Reply& reply) {
  auto& [record, rules, deadline, most_solutions] = question;
  const Explanation explanation =
      explain(record.puzzle_or_grid(), *PuzzleRules(record, rules), deadline);
  add_solutions(explanation.solutions, record, reply);
  if (!explanation.reason || is_unconfirmed(explanation.solutions, record)) return;
  const std::uint64_t count = explanation.solutions.count;
  reply.add_numbers(std::array{"contradiction", "redundant", "undetermined"}[count],
                    *explanation.reason);
  if (count == 0 && !rules.list().empty())
    reply.add_numbers("contradictingRules", explanation.rules);
}

void answer_count_solutions(Question& question, Reply& reply) {
  auto& [record, rules, deadline, most_solutions] = question;
  const Solutions found = find_solutions(record.puzzle_or_grid(), *PuzzleRules(record, rules),
                                         most_solutions, deadline);
  const char* const short_of_limit = found.timed_out ? "undecided" : "exact";
  const char* const status = found.count >= most_solutions ? "at-least" : short_of_limit;
  reply.add_name("status", is_unconfirmed(found, record) ? kUnconfirmed : status);
  reply.add_count("count", found.count);
}

void answer_find_mistakes(Question& question, Reply& reply) {
  auto& [record, rules, deadline, most_solutions] = question;
  const Mistakes mistakes = find_mistakes(record, rules, deadline);
  const bool is_sure = mistakes.status != Mistakes::Status::kNone || !record.has_unchecked() ||
                       record.stored_solution() != nullptr;
  reply.add_name("status", is_sure ? name_of(mistakes.status) : kUnconfirmed);
  if (const auto lost = find_lost_marks(record, rules, deadline)) add_lost_marks(*lost, reply);
  if (mistakes.status != Mistakes::Status::kFound) return;
  add_fixes(mistakes.fixes, reply);
  reply.add_text("message", describe(mistakes, record));
  reply.add_flag("certain", mistakes.certain);
  reply.add_flag("ambiguous", !mistakes.alternatives.empty());
  reply.open_list("alternatives");
  for (const std::vector<Fix>& fixes : mistakes.alternatives) {
    reply.open_object(Reply::kItem);
    add_fixes(fixes, reply);
    reply.add_text("message", describe_changes(fixes, record));
    reply.close();
  }
  reply.close();
}

}  // namespace sudoku::detail::wasm
