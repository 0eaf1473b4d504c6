#include "core/search/learning/subsets.hpp"

#include <array>
#include <vector>

namespace sudoku::detail::learning {
namespace {

constexpr int kSubsetGlue = 2;

/// Pairs as many cells as possible with a candidate of their own.
class Matching {
 public:
  Matching(const House& house, const Assignment& assignment) : assignment_(assignment) {
    for (const Cell cell : house.cells()) {
      tried_ = 0;
      seat(cell);
    }
  }

  ValueSet taken() const { return taken_; }
  Cell owner(Value value) const { return owners_[value]; }

  /// The least set that holds `value` and every candidate of the owners of its values. It is empty
  /// if it would hold a value without an owner, for then the owners have a value to spare.
  ValueSet subset_around(Value value) const {
    ValueSet subset = only(value);
    for (ValueSet followed = 0; followed != subset;) {
      if ((subset & ~taken_) != 0) return 0;
      const Value next = least(subset & ~followed);
      followed |= only(next);
      subset |= assignment_.candidates(owners_[next]);
    }
    return subset;
  }

 private:
  /// Gives `cell` a value, moving other cells to other values where it must.
  bool seat(Cell cell) {
    while (const ValueSet untried = assignment_.candidates(cell) & ~tried_) {
      const ValueSet free = untried & ~taken_;
      const Value value = least(free != 0 ? free : untried);
      tried_ |= only(value);
      if (free == 0 && !seat(owners_[value])) continue;
      owners_[value] = cell;
      taken_ |= only(value);
      return true;
    }
    return false;
  }

  const Assignment& assignment_;
  std::array<Cell, kMaxSize + 1> owners_{};
  ValueSet taken_ = 0;
  ValueSet tried_ = 0;
};

/// The clause that justifies `denial`: either it holds, or one of the cells matched to `subset`
/// holds a value outside `subset`.
std::vector<Literal> clause_for(Literal denial, ValueSet subset, const Matching& matching,
                                const Assignment& assignment) {
  std::vector<Literal> clause;
  clause.push_back(denial);
  for (ValueSet inside = subset; inside != 0; inside &= inside - 1) {
    for (ValueSet rest = all_values(assignment.size()) & ~subset; rest != 0; rest &= rest - 1) {
      const Literal escape = placement(matching.owner(least(inside)), least(rest));
      if (assignment.level_of(escape) != 0) clause.push_back(escape);
    }
  }
  return clause;
}

}  // namespace

bool apply_naked_subsets(const House& house, Assignment& assignment, Clauses& clauses) {
  const Matching matching(house, assignment);
  const int length_before = assignment.length();
  for (ValueSet rest = matching.taken(); rest != 0; rest &= rest - 1) {
    const Value value = least(rest);
    const ValueSet subset = matching.subset_around(value);
    if (subset == 0) continue;
    CellSet owners;
    for (ValueSet inside = subset; inside != 0; inside &= inside - 1) {
      owners.toggle(matching.owner(least(inside)));
    }
    for (const Cell cell : house.cells()) {
      const Literal denial = negated(placement(cell, value));
      if (owners.contains(cell) || !assignment.is_open(denial)) continue;
      const std::vector<Literal> clause = clause_for(denial, subset, matching, assignment);
      assignment.assign(denial, {.clause = clauses.add(clause, kSubsetGlue)});
    }
  }
  return assignment.length() != length_before;
}

}  // namespace sudoku::detail::learning
