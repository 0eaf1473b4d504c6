#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "core/model/grid.hpp"
#include "core/search/learning/literal.hpp"
#include "core/search/network/cell_set.hpp"

namespace sudoku::detail::learning {

/// Where a clause is stored.
using ClauseId = std::uint32_t;
inline constexpr ClauseId kNoClause = 0;

/// What forced a literal. A fact, an assumption or a decision has none of the fields.
struct Reason {
  /// A clause that begins with the literal, and whose other literals are false.
  ClauseId clause = kNoClause;
  /// If a placement ruled this candidate out, the negation of that placement.
  Literal rival = kNoLiteral;
  /// For what a constraint forced, the number that `store_causes` gave.
  std::uint32_t causes = 0;

  bool is_absent() const { return clause == kNoClause && rival == kNoLiteral && causes == 0; }
};

/// The literals that hold so far, in the order in which they came to hold: the trail. Each decision
/// opens a level of the trail, and level 0 holds the facts.
class Assignment {
 public:
  Assignment(int size, int variable_capacity);

  int size() const { return size_; }
  bool is_true(Literal literal) const { return holds_[literal] != 0; }
  bool is_false(Literal literal) const { return is_true(negated(literal)); }
  bool is_open(Literal literal) const { return !is_true(literal) && !is_false(literal); }

  /// The values that are not ruled out for a cell, and the cells not ruled out for a value.
  ValueSet candidates(Cell cell) const { return candidates_[cell]; }
  const CellSet& places(Value value) const { return places_[value - 1]; }

  /// The level at which a literal's variable was assigned, and why. It must be assigned now.
  int level_of(Literal literal) const { return levels_[variable_of(literal)]; }
  const Reason& reason_of(Literal literal) const { return reasons_[variable_of(literal)]; }

  int length() const { return length_; }
  Literal operator[](int position) const {
    assert(position >= 0 && position < length_);
    return trail_[position];
  }
  int level() const { return level_; }
  /// The position of the first literal of a level above 0.
  int start_of(int level) const {
    assert(level >= 1 && level <= level_);
    return level_starts_[level - 1];
  }

  void assign(Literal literal, Reason reason = {});
  void open_level();
  /// Keeps a list of false literals for as long as the current level lasts.
  std::uint32_t store_causes(Literals causes);
  Literals causes(std::uint32_t stored) const {
    return {causes_.data() + stored, causes_[stored - 1]};
  }
  /// Takes back every level above `level`, which must be lower than the current one.
  void undo_to(int level);
  /// Drops every reference to a clause, which `Clauses::forget_half` makes invalid. The literals
  /// that clauses forced look like decisions from then on.
  void forget_clauses();

 private:
  void toggle_candidate(Literal literal);

  int size_;
  int length_ = 0;
  int level_ = 0;
  std::vector<Literal> trail_;
  std::vector<std::uint16_t> level_starts_;
  std::vector<std::uint8_t> holds_;
  std::vector<std::uint16_t> levels_;
  std::vector<Reason> reasons_;
  /// The lists of `store_causes`, end to end, each preceded by its length.
  std::vector<Literal> causes_;
  Numbers level_causes_;
  std::array<ValueSet, kMaxCells> candidates_{};
  std::array<CellSet, kMaxSize> places_{};
};

}  // namespace sudoku::detail::learning
