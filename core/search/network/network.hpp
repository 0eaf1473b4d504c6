#pragma once

#include <span>
#include <vector>

#include "core/rules/rules.hpp"
#include "core/search/common/deadline.hpp"
#include "core/search/network/cell_set.hpp"

namespace sudoku::detail {

/// The rules as the solvers want them: with hints, which follow from them and speed a search up.
class Network {
 public:
  /// Leaves out each rule whose index is in `dropped`. If time runs out the network is unfinished,
  /// and no search with that deadline will find a solution.
  Network(const Rules& rules, Deadline& deadline, const Numbers& dropped = {});
  ~Network();

  /// Looks for the hints that take longer to find than most puzzles take to solve. Returns whether
  /// there are any, in which case no solver that was made before may be used again.
  bool add_costly_hints(Deadline& deadline);

  int size() const { return size_; }
  int cell_count() const { return size_ * size_; }
  /// No rule tells one value from another, so renaming the values of a solution gives a solution.
  bool treats_values_alike() const { return treats_values_alike_; }
  bool has_sums() const { return has_sums_; }

  /// The cells that may not hold the same value as `cell`. In this form the rule
  /// against repeats costs the same however many houses there are.
  const CellSet& peers(Cell cell) const { return peers_[cell]; }
  /// The houses that are worth searching for hidden singles and subsets. `peers` covers all houses.
  std::span<const House> houses() const { return houses_; }
  std::span<const Constraint> constraints() const { return constraints_; }

 private:
  void add_house(const House& house, bool is_studied);
  void add_constraint(const Constraint& constraint, const Constraint* next);

  int size_;
  bool treats_values_alike_ = true;
  bool has_sums_ = false;
  std::vector<CellSet> peers_;
  std::vector<House> houses_;
  std::vector<Constraint> constraints_;
};

}  // namespace sudoku::detail
