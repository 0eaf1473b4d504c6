#include "core/search/general/solver.hpp"

#include <algorithm>

#include "core/search/general/subsets.hpp"

namespace sudoku::general {
namespace {

/// A unit of work is about one literal or one watch, so this is about 0.1 ms.
constexpr int kWorkPerPoll = 5000;
constexpr int kConflictsPerRestart = 100;
/// Restarts grow rarer, or a search that forgets clauses might never end.
constexpr int kRestartsPerExtraConflict = 16;
/// The longest trail may lead nowhere, so now and then a shorter one takes its place.
constexpr int kRestartsPerAim = 10;
/// All the assumptions share one level.
constexpr int kAssumptionLevel = 1;

}  // namespace

Outcome Solver::solve(Literals assumptions) {
  undo_to(0);
  blamed_.clear();
  branching_.forget_longest();
  const Outcome outcome = search(assumptions);
  // The answer to the next question is likely to lie near this one.
  if (outcome == Outcome::kSolved) branching_.aim_at_longest(assignment_, assignment_.length());
  return outcome;
}

Outcome Solver::solve_next() {
  reverse_last_decision();
  return search({});
}

Outcome Solver::search(Literals assumptions) {
  while (!is_exhausted_) {
    if (is_out_of_time()) return Outcome::kUndecided;
    if (const Literals conflict = propagate(); !conflict.empty()) {
      if (assignment_.level() == floor_) {
        reverse_last_decision();
      } else if (assignment_.level() == kAssumptionLevel && !assumptions.empty()) {
        blamed_ = analysis_.blame(conflict);
        break;
      } else {
        learn_from(conflict);
      }
    } else if (assignment_.level() == 0 && !assumptions.empty()) {
      if (!assume(assumptions)) break;
    } else if (assignment_.length() == variable_count_) {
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

bool Solver::is_out_of_time() {
  if (work_since_poll_ < kWorkPerPoll) return false;
  const bool expired = deadline_.expired();
  work_since_poll_ = expired ? kWorkPerPoll : 0;
  return expired;
}

Literals Solver::propagate() {
  while (clauses_done_ < assignment_.length()) {
    // Rivals go first: they cost less, and make for shorter reasons.
    while (rivals_done_ < assignment_.length()) {
      const Literal literal = assignment_[rivals_done_++];
      ++work_since_poll_;
      if (is_denial(literal) || !assignment_.is_about_cell(literal)) continue;
      const Literal rival = peers_.rule_out_rivals(literal, assignment_);
      if (rival == kNoLiteral) continue;
      clash_ = {negated(literal), negated(rival)};
      return clash_;
    }
    const ClauseId conflict =
        clauses_.propagate(negated(assignment_[clauses_done_++]), assignment_, work_since_poll_);
    if (conflict != kNoClause) return clauses_[conflict];
  }
  return {};
}

bool Solver::assume(Literals assumptions) {
  assignment_.open_level();
  for (const Literal literal : assumptions) {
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
  ++conflicts_since_restart_;
  branching_.aim_at_longest(assignment_, assignment_.start_of(assignment_.level()));
  const Lesson lesson = analysis_.learn(conflict, branching_);
  undo_to(std::max(lesson.level, floor_));
  assignment_.assign(lesson.literals[0], {.clause = clauses_.add(lesson.literals, lesson.glue)});
}

/// Everything under the last decision has been seen, so its opposite joins the level before it.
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
  for (const House& house : studied_houses_) {
    work_since_poll_ += 2 * house.length;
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
  work_since_poll_ += assignment_.length() - start;
  assignment_.undo_to(level);
  rivals_done_ = clauses_done_ = start;
}

}  // namespace sudoku::general
