#pragma once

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

  /// Works on `domains`, one for each cell, from which nothing has yet been drawn.
  void start(ValueSet* domains);
  /// Works on `domains`, from which all has been drawn.
  void move_to(ValueSet* domains) { domains_ = domains; }
  /// Leaves `cell` only `values`, which are some of its own and not all. False if they are none.
  bool set(Cell cell, ValueSet values) {
    domains_[cell] = values;
    agenda_.notice(cell);
    placed_[placed_count_] = cell;
    placed_count_ += has_several(values) ? 0 : 1;
    return values != 0;
  }

  /// kSolved once nothing more follows, and kUnsolvable on a conflict. After kUndecided, call
  /// again.
  Outcome propagate();
  /// After a conflict, the cells of the constraint that met it, if one did.
  Cells culprits() const { return culprits_; }

 private:
  bool clear_peers(Cell cell);
  bool study(const House& house);
  bool apply(const Constraint& constraint, int task);
  bool claim(Cells cells, ValueSet value);
  bool rule_out(std::uint64_t cells, Cell first, ValueSet value);

  const Network& network_;
  Pace& pace_;
  Agenda agenda_;
  ValueSet* domains_ = nullptr;
  /// The peers of each cell, end to end, and where those of each start.
  Numbers peers_;
  Numbers peer_starts_;
  /// Cells with one value, which their peers have yet to lose.
  Numbers placed_;
  int placed_count_ = 0;
  Numbers changed_;
  std::vector<ValueSet> scope_;
  Cells culprits_;
};

}  // namespace sudoku::detail::backtracking
