#include "core/search/learning/conflict_analysis.hpp"

#include <bitset>
#include <cassert>
#include <utility>

namespace sudoku::detail::learning {

ConflictAnalysis::ConflictAnalysis(const Assignment& assignment, const Clauses& clauses,
                                   int variable_capacity)
    : assignment_(assignment), clauses_(clauses), is_marked_(variable_capacity) {}

LearnedClause ConflictAnalysis::learn(Literals conflict, Branching& branching) {
  assert(assignment_.level() > 0);
  assert(pending_ == 0 && marked_.empty());
  mark(conflict);
  int position = assignment_.length();
  while (true) {
    while (!is_marked(assignment_[--position])) continue;
    if (--pending_ == 0) break;
    mark(causes_of(assignment_[position]));
  }

  learned_literals_.clear();
  learned_literals_.push_back(negated(assignment_[position]));
  for (const Literal literal : marked_) {
    branching.bump(variable_of(literal));
    if (assignment_.level_of(literal) < assignment_.level() && !follows_from_marked(literal)) {
      learned_literals_.push_back(literal);
    }
  }
  branching.decay();
  unmark_all();
  return finish_clause();
}

std::vector<Literal> ConflictAnalysis::blame(Literals conflict) {
  std::vector<Literal> assumptions;
  mark(conflict);
  for (int position = assignment_.length() - 1; pending_ > 0; --position) {
    const Literal literal = assignment_[position];
    if (!is_marked(literal)) continue;
    --pending_;
    if (assignment_.reason_of(literal).is_absent()) assumptions.push_back(literal);
    mark(causes_of(literal));
  }
  unmark_all();
  return assumptions;
}

Literals ConflictAnalysis::causes_of(Literal literal) const {
  const Reason& reason = assignment_.reason_of(literal);
  if (reason.clause != kNoClause) return clauses_[reason.clause].subspan(1);
  if (reason.causes != 0) return assignment_.causes(reason.causes);
  return {&reason.rival, reason.rival == kNoLiteral ? 0U : 1U};
}

void ConflictAnalysis::mark(Literals literals) {
  for (const Literal literal : literals) {
    const int level = assignment_.level_of(literal);
    if (level == 0 || is_marked(literal)) continue;
    is_marked_[variable_of(literal)] = 1;
    marked_.push_back(literal);
    if (level == assignment_.level()) {
      ++pending_;
    } else if (assignment_.reason_of(literal).rival != kNoLiteral) {
      // One placement rules out many candidates, so naming it in their place about halves the
      // length of the learned clause.
      mark(causes_of(literal));
    }
  }
}

void ConflictAnalysis::unmark_all() {
  for (const Literal literal : marked_) is_marked_[variable_of(literal)] = 0;
  marked_.clear();
}

bool ConflictAnalysis::follows_from_marked(Literal literal) const {
  const Literals causes = causes_of(literal);
  for (Literal cause : causes) {
    if (assignment_.level_of(cause) == 0 || is_marked(cause)) continue;
    cause = assignment_.reason_of(cause).rival;
    if (cause == kNoLiteral || !is_marked(cause)) return false;
  }
  return !causes.empty();
}

LearnedClause ConflictAnalysis::finish_clause() {
  // Levels 256 apart share a bit. That may undercount the glue, which is only an estimate anyway.
  constexpr int kLevelBits = 256;
  std::bitset<kLevelBits> levels;
  LearnedClause learned{.literals = learned_literals_};
  for (Literal& literal : std::span(learned_literals_).subspan(1)) {
    const int level = assignment_.level_of(literal);
    if (!levels[level % kLevelBits]) ++learned.glue;
    levels[level % kLevelBits] = true;
    if (level <= learned.level) continue;
    // The second literal is watched, so it must be the first to be taken back.
    learned.level = level;
    std::swap(literal, learned_literals_[1]);
  }
  return learned;
}

}  // namespace sudoku::detail::learning
