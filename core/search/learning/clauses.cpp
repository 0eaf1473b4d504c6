#include "core/search/learning/clauses.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace sudoku::detail::learning {
namespace {

constexpr int kMaxGlue = 63;
constexpr int kAllowanceStep = 100;
/// Bounds the memory of a long search, and the time that one `forget_half` takes.
constexpr int kMaxLearnedWords = 400'000;

}  // namespace

ClauseId Clauses::add(Literals literals, int glue) {
  assert(!literals.empty());
  words_.push_back(static_cast<std::uint16_t>(std::min(glue, kMaxGlue)));
  words_.push_back(static_cast<std::uint16_t>(literals.size()));
  const auto clause = static_cast<ClauseId>(words_.size());
  for (const Literal literal : literals) words_.push_back(literal);
  if (literals.size() >= 2) {
    watches_[literals[0]].push_back({clause, literals[1]});
    watches_[literals[1]].push_back({clause, literals[0]});
  }
  if (glue != kPermanent) {
    ++learned_count_;
    learned_words_ += static_cast<int>(literals.size());
  }
  return clause;
}

ClauseId Clauses::propagate(Literal literal, Assignment& assignment, Pace& pace) {
  assert(assignment.is_false(literal));
  std::vector<Watch>& watches = watches_[literal];
  pace.add(1 + static_cast<int>(watches.size()));
  ClauseId conflict = kNoClause;
  auto kept = watches.begin();
  for (Watch watch : watches) {
    if (conflict == kNoClause && !assignment.is_true(watch.blocker)) {
      Literal* const literals = &words_[watch.clause];
      assert(literals[0] == literal || literals[1] == literal);
      const Literal other = literals[0] ^ literals[1] ^ literal;
      watch.blocker = other;
      if (!assignment.is_true(other)) {
        Literal* const end = literals + literals[-kLength];
        Literal* spare = literals + 2;
        while (spare != end && assignment.is_false(*spare)) ++spare;
        literals[0] = other;
        if (spare != end) {
          literals[1] = *spare;
          *spare = literal;
          watches_[literals[1]].push_back({watch.clause, other});
          continue;
        }
        literals[1] = literal;
        if (assignment.is_false(other)) {
          conflict = watch.clause;
        } else {
          assignment.assign(other, {.clause = watch.clause});
        }
      }
    }
    *kept++ = watch;
  }
  watches.erase(kept, watches.end());
  return conflict;
}

bool Clauses::is_crowded() const {
  return learned_count_ > allowance_ || learned_words_ > kMaxLearnedWords;
}

void Clauses::forget_half() {
  std::array<int, kMaxGlue + 1> to_forget{};
  for (ClauseId clause = kHeader; clause < words_.size(); clause = after(clause)) {
    ++to_forget[words_[clause - kGlue]];
  }
  int quota = learned_count_ / 2;
  for (int glue = kMaxGlue; glue >= 0; --glue) {
    to_forget[glue] = std::min(to_forget[glue], quota);
    quota -= to_forget[glue];
  }

  std::vector<std::uint16_t> old;
  old.swap(words_);
  for (std::vector<Watch>& watches : watches_) watches.clear();
  learned_count_ = 0;
  learned_words_ = 0;
  allowance_ += kAllowanceStep;
  // Among clauses of the same glue, the oldest go first.
  for (ClauseId clause = kHeader; clause < old.size(); clause += old[clause - kLength] + kHeader) {
    const int glue = old[clause - kGlue];
    if (--to_forget[glue] < 0) add({&old[clause], old[clause - kLength]}, glue);
  }
}

}  // namespace sudoku::detail::learning
