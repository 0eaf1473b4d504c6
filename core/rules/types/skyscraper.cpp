#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

/// The state is the greatest value so far.
void add_moves(bool may_repeat, Lowering& to) {
  for (int top = 0; top <= to.size(); ++top) {
    to.add_move({top, values_from(1, may_repeat ? top : top - 1), top, false});
    for (int value = top + 1; value <= to.size(); ++value) {
      to.add_move({top, only(value), value, true});
    }
  }
}

void lower_skyscraper(const Rule& rule, Lowering& to) {
  const bool is_whole_line = is_row_or_column(rule.cells, to.size());
  Constraint& plain = to.automaton(rule.cells, ~0U, rule.number());
  if (is_whole_line) plain.use = Constraint::Use::kCheckOnly;
  add_moves(true, to);
  if (!is_whole_line) return;
  // A search may count on the line to hold each value once.
  const auto has_seen_all = 1U << rule.cells.size();
  to.automaton(rule.cells, has_seen_all, rule.number()).use = Constraint::Use::kSearchOnly;
  add_moves(false, to);
}

bool word_skyscraper(const Rule& rule, Sentence& sentence) {
  int seen = 0;
  Value top = kEmpty;
  for (const Cell cell : rule.cells) {
    const Value value = sentence.grid()[cell];
    if (value == kEmpty && top != sentence.grid().size) return false;
    seen += value > top ? 1 : 0;
    top = std::max(top, value);
  }
  return sentence.say("sees {actual} value{s}; it needs {expected}", {seen, rule.number()});
}

}  // namespace

const RuleType kSkyscraper{
    .name = "skyscraper",
    .noun = "skyscraper clue",
    .parameter = {"count"},
    .demand = "{expected} of its values must be greater than all before them",
    .lower = lower_skyscraper,
    .word = word_skyscraper,
};

}  // namespace sudoku::detail::rule_types
