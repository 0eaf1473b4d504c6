#include "core/search/classic/solver.hpp"

#include <optional>

#include "core/search/classic/board.hpp"
#include "core/search/classic/branching.hpp"
#include "core/search/classic/conflict_weights.hpp"
#include "core/search/classic/propagation.hpp"
#include "core/search/classic/search_path.hpp"
#include "core/search/classic/triads.hpp"

namespace sudoku::detail::classic {
namespace {

/// The number of boards between two polls of the deadline, which is about 0.1 ms of work. A board
/// of a stuck search counts as kStuckWork boards.
constexpr int kWorkPerPoll = 768;
constexpr int kStuckWork = 3;

/// The dead ends in a row after which a search is stuck. Few proper puzzles have so many.
constexpr std::uint64_t kPatience = 512;

/// The dead ends before a stuck search first restarts. Each run is a quarter longer than the last,
/// so that one of them is long enough.
constexpr std::uint64_t kFirstRun = 64;

/// A depth-first search with cheap guesses. While it is stuck, which lasts until the next solution,
/// it reasons harder, learns where to guess, and restarts to use what it has learnt.
class Search {
 public:
  explicit Search(const Grid& puzzle) : path_(puzzle) {}

  Solutions run(std::uint64_t limit, Deadline& deadline) {
    Solutions found;
    for (bool more = true; more;) {
      if (is_poll_due() && deadline.expired()) {
        found.timed_out = true;
        break;
      }
      switch (propagate(path_.board())) {
        case Outcome::kOpen:
          narrow();
          break;
        case Outcome::kContradiction:
          more = leave_dead_end();
          break;
        case Outcome::kSolved:
          if (found.count < found.first.size()) {
            write_solution(path_.board(), found.first[found.count]);
          }
          more = ++found.count < limit && leave_solution();
          break;
      }
    }
    return found;
  }

 private:
  /// What a search keeps while it is stuck.
  struct Stuck {
    ConflictWeights weights;
    std::uint64_t next_run = kFirstRun;
  };

  bool is_poll_due() {
    work_ += stuck_ ? kStuckWork : 1;
    if (work_ < kWorkPerPoll) return false;
    work_ = 0;
    return true;
  }

  /// Makes a guess. A stuck search first tries to eliminate candidates by triad capacity.
  void narrow() {
    Board& board = path_.board();
    if (!stuck_) {
      path_.descend(first_guess(board, busiest_cell(board)));
      return;
    }
    if (apply_triad_capacity<Rows>(board) || apply_triad_capacity<Columns>(board)) return;
    path_.descend(stuck_->weights.choose(board));
  }

  /// Returns false if the search is complete, as does `leave_dead_end`.
  bool leave_solution() {
    stuck_.reset();
    dead_ends_left_ = kPatience;
    path_.mark_solution();
    return path_.backtrack();
  }

  bool leave_dead_end() {
    if (stuck_) stuck_->weights.blame(path_.board());
    if (!path_.backtrack()) return false;
    if (--dead_ends_left_ == 0) restart();
    return true;
  }

  void restart() {
    if (!stuck_) stuck_ = Stuck{};
    stuck_->weights.fade();
    dead_ends_left_ = stuck_->next_run;
    stuck_->next_run += stuck_->next_run / 4;
    path_.restart();
  }

  SearchPath path_;
  std::optional<Stuck> stuck_;
  std::uint64_t dead_ends_left_ = kPatience;
  int work_ = 0;
};

}  // namespace
}  // namespace sudoku::detail::classic

namespace sudoku::detail {

Solutions find_classic_solutions(const Grid& puzzle, std::uint64_t limit, Deadline& deadline) {
  return classic::Search(puzzle).run(limit, deadline);
}

}  // namespace sudoku::detail
