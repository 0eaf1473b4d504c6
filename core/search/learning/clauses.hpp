#pragma once

#include <cstdint>
#include <vector>

#include "core/search/common/deadline.hpp"
#include "core/search/learning/assignment.hpp"
#include "core/search/learning/literal.hpp"

namespace sudoku::detail::learning {

/// Sets of literals of which at least one must hold. A clause watches its first two literals, and
/// is looked at only when one of those becomes false.
class Clauses {
 public:
  /// The glue of a clause that is never forgotten. That of a learned clause is the number of levels
  /// that it spans, and the fewer they are, the more useful it tends to be.
  static constexpr int kPermanent = 0;

  explicit Clauses(int variable_capacity) : watches_(2 * variable_capacity) {}

  ClauseId add(Literals literals, int glue);
  Literals operator[](ClauseId clause) const { return {&words_[clause], words_[clause - kLength]}; }

  /// Assigns what the clauses force now that `literal` is false, and adds the steps taken to
  /// `pace`. Stops at a clause that is wholly false and returns it; else returns kNoClause.
  ClauseId propagate(Literal literal, Assignment& assignment, Pace& pace);

  /// Whether the learned clauses cost more time or memory than they are worth.
  bool is_crowded() const;
  /// Forgets the half of the learned clauses with the highest glue. Every ClauseId becomes invalid.
  void forget_half();

 private:
  struct Watch {
    ClauseId clause;
    /// Another literal of the clause. While it is true, the clause need not be read.
    Literal blocker;
  };

  // Clauses lie end to end in `words_`. An id points between the header and the literals:
  //
  //   | glue | length | literal | literal | ...
  //                   ^ id
  static constexpr int kLength = 1;
  static constexpr int kGlue = 2;
  static constexpr int kHeader = 2;

  ClauseId after(ClauseId clause) const { return clause + words_[clause - kLength] + kHeader; }

  std::vector<std::uint16_t> words_;
  std::vector<std::vector<Watch>> watches_;
  int learned_count_ = 0;
  int learned_words_ = 0;
  int allowance_ = 2000;
};

}  // namespace sudoku::detail::learning
