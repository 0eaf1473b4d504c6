#pragma once

#include <cstdint>
#include <vector>

#include "core/search/learning/assignment.hpp"
#include "core/search/learning/branching.hpp"
#include "core/search/learning/clauses.hpp"
#include "core/search/learning/literal.hpp"

namespace sudoku::detail::learning {

/// A clause that follows from a conflict. Once the search has jumped back to `level`, the clause
/// forces its first literal.
struct LearnedClause {
  Literals literals;
  int level = 0;
  int glue = 1;
};

/// Traces a conflict, a set of literals that may not all be false but are, back to its causes.
class ConflictAnalysis {
 public:
  ConflictAnalysis(const Assignment& assignment, const Clauses& clauses, int variable_capacity);

  /// Traces the conflict back until one literal of the current level is left, and bumps the
  /// variables on the way. The returned literals last until the next call.
  LearnedClause learn(Literals conflict, Branching& branching);

  /// Traces all the way back, to the assumptions that are to blame.
  std::vector<Literal> blame(Literals conflict);

 private:
  /// The false literals that forced the variable of `literal`.
  Literals causes_of(Literal literal) const;
  bool is_marked(Literal literal) const { return is_marked_[variable_of(literal)] != 0; }
  void mark(Literals literals);
  void unmark_all();
  bool follows_from_marked(Literal literal) const;
  LearnedClause finish_clause();

  const Assignment& assignment_;
  const Clauses& clauses_;
  std::vector<std::uint8_t> is_marked_;
  std::vector<Literal> marked_;
  /// How many marked literals of the current level are still to be traced.
  int pending_ = 0;
  std::vector<Literal> learned_literals_;
};

}  // namespace sudoku::detail::learning
