#include "core/search/searcher.hpp"

#include "core/check/houses.hpp"
#include "core/search/learning/counter.hpp"

namespace sudoku::detail {
namespace {

using namespace learning;

constexpr int kEndless = INT32_MAX;

/// Enough for most published puzzles: about 3 ms.
constexpr int kFirstTurn = 30;
constexpr int kLearningTurn = 10;

/// In polls, against kLearningTurn.
int backtracking_turn(const Network& network) {
  if (network.size() > kClassicSize) return kLearningTurn / 2;
  return network.has_sums() ? 12 * kLearningTurn : 4 * kLearningTurn;
}

const Network& deepened(Network& network, Deadline& deadline) {
  network.add_costly_hints(deadline);
  return network;
}

/// Adds to `found` until the solver's turn is over. Returns whether the count is complete.
template <typename Solver>
bool count_on(Solver& solver, std::uint64_t limit, Solutions& found) {
  Outcome outcome = Outcome::kSolved;
  while (found.count < limit && (outcome = solver.next()) == Outcome::kSolved) {
    if (found.count < found.first.size()) found.first[found.count] = solver.solution();
    ++found.count;
  }
  found.timed_out = outcome == Outcome::kUndecided;
  return !found.timed_out;
}

}  // namespace

Solutions find_general_solutions(const Grid& puzzle, const Rules& rules, std::uint64_t limit,
                                 Deadline& deadline, const Numbers& dropped) {
  if (rules.constraints().empty()) {
    if (has_repeat(puzzle, rules)) return {};
    if (puzzle.is_full()) return {.count = 1, .first = {puzzle}};
  }
  Network network(rules, deadline, dropped);
  const std::vector<ValueSet> domains = backtracking::domains_of(puzzle);
  // Each solver counts for itself.
  Solutions backtracked;
  Solutions learned;
  Deadline turn(deadline, kFirstTurn);
  std::optional<backtracking::Solver> backtracker;
  backtracker.emplace(network, turn).start(domains);
  if (count_on(*backtracker, limit, backtracked) || deadline.has_expired()) return backtracked;

  turn = Deadline(deadline, kEndless);
  if (network.add_costly_hints(deadline)) {
    backtracked.count = 0;
    backtracker.emplace(network, turn).start(domains);
  }
  Counter learner(puzzle, network, turn);
  while (!deadline.has_expired()) {
    turn = Deadline(deadline, kLearningTurn);
    if (count_on(learner, limit, learned)) return learned;
    turn = Deadline(deadline, backtracking_turn(network));
    if (count_on(*backtracker, limit, backtracked)) return backtracked;
  }
  return learned.count > backtracked.count ? learned : backtracked;
}

Searcher::Searcher(const Grid& givens, const Rules& rules, Deadline& deadline,
                   const Numbers& dropped)
    : deadline_(deadline),
      turn_(deadline, kEndless),
      givens_(givens),
      network_(rules, deadline, dropped),
      learner_(givens, deepened(network_, deadline), turn_) {
  // What the learner keeps from one question to the next is worth more where houses are all.
  if (!rules.constraints().empty() || !rules.box()) backtracker_.emplace(network_, turn_);
}

/// False if the assumptions leave a cell no value.
bool Searcher::start_backtracking(Literals assumptions) {
  std::vector<ValueSet> domains = backtracking::domains_of(givens_);
  for (const Literal literal : assumptions) {
    const ValueSet value = only(value_of(literal));
    ValueSet& domain = domains[cell_of(literal)];
    domain &= is_denial(literal) ? ~value : value;
    if (domain == 0) return false;
  }
  backtracker_->start(domains);
  return true;
}

void Searcher::require_any(Literals literals) {
  backtracker_.reset();
  learner_.require_any(literals);
}

Outcome Searcher::solve(Literals assumptions) {
  blamed_.assign(assumptions.begin(), assumptions.end());
  if (backtracker_ && !start_backtracking(assumptions)) return Outcome::kUnsolvable;
  for (bool is_first = true; is_first || !deadline_.has_expired(); is_first = false) {
    // The learner goes first, since it can say which assumptions are to blame.
    turn_ = Deadline(deadline_, is_first ? 2 : kLearningTurn);
    Outcome outcome = is_first ? learner_.solve(assumptions) : learner_.resume();
    if (outcome == Outcome::kSolved) solution_ = learner_.solution();
    if (outcome == Outcome::kUnsolvable) blamed_ = learner_.blamed();
    if (outcome == Outcome::kUndecided && backtracker_) {
      turn_ = Deadline(deadline_, backtracking_turn(network_));
      outcome = backtracker_->next();
      if (outcome == Outcome::kSolved) solution_ = backtracker_->solution();
    }
    if (outcome != Outcome::kUndecided) return outcome;
  }
  return Outcome::kUndecided;
}

}  // namespace sudoku::detail
