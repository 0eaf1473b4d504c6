#pragma once

#include <cassert>
#include <vector>

#include "core/search/common/deadline.hpp"
#include "core/search/common/solutions.hpp"
#include "core/search/network/agenda.hpp"
#include "core/search/network/network.hpp"

namespace sudoku::detail::backtracking {

/// Draws the consequences of a change to the values that cells may hold.
class Propagator {
 public:
  Propagator(const Network& network, Pace& pace);

  /// Switches to `domains`, one for each cell, which have not been propagated yet.
  void start(ValueSet* domains);
  /// Switches to `domains`, which have already been fully propagated.
  void move_to(ValueSet* domains) { domains_ = domains; }
  /// Narrows `cell` to `values`, a subset of its domain, and queues the consequences. Returns false
  /// if `values` is empty.
  bool set(Cell cell, ValueSet values) {
    assert((values & ~domains_[cell]) == 0);
    assert(placed_count_ < std::ssize(placed_));
    domains_[cell] = values;
    agenda_.notice(cell);
    placed_[placed_count_] = cell;
    placed_count_ += has_several(values) ? 0 : 1;
    return values != 0;
  }

  /// Returns kSolved once nothing more follows, and kUnsolvable on a conflict. kUndecided means
  /// that the deadline expired, and another call goes on from there.
  Outcome propagate();
  /// After a conflict, the cells of the constraint that failed. Empty if a house failed.
  Cells culprits() const { return culprits_; }

 private:
  bool clear_peers(Cell cell);
  bool place_hidden_singles(const House& house);
  bool apply(const Constraint& constraint, int task);
  bool remove_from_common_peers(Cells cells, ValueSet value);
  bool rule_out(std::uint64_t cells, Cell first, ValueSet value);

  const Network& network_;
  Pace& pace_;
  Agenda agenda_;
  ValueSet* domains_ = nullptr;
  /// The peers of all cells in one list. Those of cell `c` start at `peer_starts_[c]`.
  Numbers peers_;
  Numbers peer_starts_;
  /// A stack of newly filled cells whose value has yet to be removed from their peers.
  Numbers placed_;
  int placed_count_ = 0;
  Numbers changed_;
  std::vector<ValueSet> scope_;
  Cells culprits_;
};

}  // namespace sudoku::detail::backtracking
