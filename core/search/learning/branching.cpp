#include "core/search/learning/branching.hpp"

#include <cassert>

namespace sudoku::detail::learning {
namespace {

constexpr float kDecay = 0.92F;
/// Activities are scaled down before they can overflow.
constexpr float kMaxCredit = 1e20F;

}  // namespace

void Branching::offer(Variable variable) {
  if (variables_[variable].place != 0) return;
  heap_.push_back(0);
  sift_up(variable, static_cast<int>(heap_.size()));
}

void Branching::release(Literal literal) {
  variables_[variable_of(literal)].last = phase_of(literal);
  offer(variable_of(literal));
}

Literal Branching::choose(const Assignment& assignment) {
  Literal literal = literal_of(pop_most_active());
  while (!assignment.is_open(literal)) literal = literal_of(pop_most_active());
  const State& state = variables_[variable_of(literal)];
  const Phase phase = state.target != Phase::kUnknown ? state.target : state.last;
  return phase == Phase::kTrue ? literal : negated(literal);
}

void Branching::bump(Variable variable) {
  State& state = variables_[variable];
  state.activity += credit_;
  if (state.place != 0) sift_up(variable, state.place);
}

void Branching::decay() {
  credit_ /= kDecay;
  if (credit_ < kMaxCredit) return;
  for (State& state : variables_) state.activity /= kMaxCredit;
  credit_ /= kMaxCredit;
}

void Branching::aim_at_longest(const Assignment& assignment, int length) {
  if (length <= longest_) return;
  longest_ = length;
  for (int position = 0; position < length; ++position) aim_at(assignment[position]);
}

void Branching::put(Variable variable, int place) {
  heap_[place - 1] = static_cast<std::uint16_t>(variable);
  variables_[variable].place = static_cast<std::uint16_t>(place);
}

void Branching::sift_up(Variable variable, int place) {
  const float activity = variables_[variable].activity;
  for (; place > 1 && activity_at(place / 2) < activity; place /= 2) {
    put(heap_[place / 2 - 1], place);
  }
  put(variable, place);
}

Variable Branching::pop_most_active() {
  assert(!heap_.empty());
  const Variable top = heap_.front();
  const Variable last = heap_.back();
  const int count = static_cast<int>(heap_.size()) - 1;
  int place = 1;
  for (int child = 2; child <= count; child = 2 * place) {
    if (child < count && activity_at(child + 1) > activity_at(child)) ++child;
    if (activity_at(child) <= variables_[last].activity) break;
    put(heap_[child - 1], place);
    place = child;
  }
  put(last, place);
  heap_.pop_back();
  variables_[top].place = 0;
  return top;
}

}  // namespace sudoku::detail::learning
