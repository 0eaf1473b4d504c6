#include "core/search/learning/solver.hpp"

#include <algorithm>
#include <cassert>

#include "core/search/learning/peers.hpp"
#include "core/search/learning/subsets.hpp"

namespace sudoku::detail::learning {
namespace {

constexpr int kConflictsPerRestart = 100;
/// Restarts grow rarer, or a search that forgets clauses might never end.
constexpr int kRestartsPerExtraConflict = 16;
/// Branching aims at the longest trail so far. That may be a dead end, so it is forgotten after
/// this many restarts.
constexpr int kRestartsPerAim = 10;
/// All the assumptions share one level.
constexpr int kAssumptionLevel = 1;

}  // namespace

Outcome Solver::solve(Literals assumptions) {
  undo_to(0);
  blamed_.clear();
  branching_.forget_longest();
  assumptions_ = assumptions;
  return resume();
}

Outcome Solver::solve_next() {
  reverse_last_decision();
  return resume();
}

Outcome Solver::resume() {
  while (!is_exhausted_) {
    if (pace_.must_stop()) return Outcome::kUndecided;
    if (const std::optional<Literals> conflict = propagate()) {
      if (assignment_.level() == floor_) {
        reverse_last_decision();
      } else if (assignment_.level() == kAssumptionLevel && !assumptions_.empty()) {
        blamed_ = analysis_.blame(*conflict);
        break;
      } else {
        learn_from(*conflict);
      }
    } else if (!is_settled_) {
      continue;
    } else if (assignment_.level() == 0 && !assumptions_.empty()) {
      if (!assume()) break;
    } else if (assignment_.length() == variable_count_) {
      // The answer to the next question is likely to lie near this one.
      if (floor_ == 0) branching_.aim_at_longest(assignment_, assignment_.length());
      return Outcome::kSolved;
    } else if (conflicts_since_restart_ >=
               kConflictsPerRestart + restarts_ / kRestartsPerExtraConflict) {
      restart();
    } else if (are_subsets_due_) {
      apply_subsets();
    } else {
      decide();
    }
  }
  return Outcome::kUnsolvable;
}

std::optional<Literals> Solver::propagate() {
  if (const auto conflict = propagate_clauses()) return conflict;
  // Only one constraint is applied per call, since clauses are cheaper and the deadline may expire.
  const Constraints::Step step = constraints_.apply_next(assignment_, pace_);
  is_settled_ = step == Constraints::Step::kNoneDue;
  if (step == Constraints::Step::kConflict) return constraints_.conflict();
  return std::nullopt;
}

std::optional<Literals> Solver::propagate_clauses() {
  while (clauses_done_ < assignment_.length()) {
    // Rivals go first: they cost less, and make for shorter reasons.
    while (rivals_done_ < assignment_.length()) {
      const Literal literal = assignment_[rivals_done_++];
      pace_.add(1);
      if (is_denial(literal)) {
        constraints_.notice(cell_of(literal));
        continue;
      }
      const Literal rival = rule_out_rivals(literal, network_, assignment_);
      if (rival == kNoLiteral) continue;
      clash_ = {negated(literal), negated(rival)};
      return clash_;
    }
    const ClauseId conflict =
        clauses_.propagate(negated(assignment_[clauses_done_++]), assignment_, pace_);
    if (conflict != kNoClause) return clauses_[conflict];
  }
  return std::nullopt;
}

bool Solver::assume() {
  assignment_.open_level();
  for (const Literal literal : assumptions_) {
    if (assignment_.is_false(literal)) {
      blamed_.push_back(literal);
      return false;
    }
    if (!assignment_.is_true(literal)) assignment_.assign(literal);
  }
  return true;
}

void Solver::decide() {
  assignment_.open_level();
  assignment_.assign(branching_.choose(assignment_));
}

void Solver::learn_from(Literals conflict) {
  assert(assignment_.level() > floor_);
  ++conflicts_since_restart_;
  branching_.aim_at_longest(assignment_, assignment_.start_of(assignment_.level()));
  const LearnedClause learned = analysis_.learn(conflict, branching_);
  undo_to(std::max(learned.level, floor_));
  assignment_.assign(learned.literals[0], {.clause = clauses_.add(learned.literals, learned.glue)});
}

/// Every solution under the last decision has been seen, so its negation is assigned at the level
/// before.
void Solver::reverse_last_decision() {
  if (assignment_.level() == 0) {
    is_exhausted_ = true;
    return;
  }
  const Literal decision = assignment_[assignment_.start_of(assignment_.level())];
  floor_ = assignment_.level() - 1;
  undo_to(floor_);
  assignment_.assign(negated(decision));
}

void Solver::restart() {
  undo_to(floor_);
  conflicts_since_restart_ = 0;
  are_subsets_due_ = true;
  if (++restarts_ % kRestartsPerAim == 0) branching_.forget_longest();
  if (clauses_.is_crowded()) {
    clauses_.forget_half();
    assignment_.forget_clauses();
  }
}

/// Stops at the first house that yields anything, to let the cheaper rules follow it up.
void Solver::apply_subsets() {
  for (const House& house : network_.houses()) {
    pace_.add(2 * house.length);
    if (apply_naked_subsets(house, assignment_, clauses_)) return;
  }
  are_subsets_due_ = false;
}

void Solver::undo_to(int level) {
  if (level >= assignment_.level()) return;
  const int start = assignment_.start_of(level + 1);
  for (int position = assignment_.length() - 1; position >= start; --position) {
    branching_.release(assignment_[position]);
  }
  pace_.add(assignment_.length() - start);
  assignment_.undo_to(level);
  rivals_done_ = clauses_done_ = start;
}

}  // namespace sudoku::detail::learning
