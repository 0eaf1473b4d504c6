#include <cassert>

#include "core/rules/primitives/addends.hpp"
#include "core/rules/primitives/constraint.hpp"

namespace sudoku::detail {
namespace {

/// Beyond this many open cells, nearly every total between the bounds can be made.
constexpr int kMostExactCells = 3;

/// Calls `visit` with the cells and the weight of each part, while it returns true.
template <typename Visit>
bool all_parts(const Constraint& constraint, Scope& scope, Visit visit) {
  ValueSet* start = scope.domains.data();
  for (auto part = constraint.data.begin(); part != constraint.data.end(); part += 2) {
    const std::span<ValueSet> domains(start, part[0]);
    if (!visit(Addends{domains, constraint.is_distinct}, part[1])) return false;
    start += part[0];
  }
  return true;
}

/// Narrows a sum with few open cells by tracking every total that they can reach. A set of totals
/// is a word with a bit for each total, modulo 64.
class ExactSum {
 public:
  explicit ExactSum(int total) : rest_(total) {}

  void add(ValueSet& domain, int weight) {
    const bool is_open = has_several(domain);
    terms_[std::min(count_, kMostExactCells)] = {&domain, weight};
    count_ += is_open ? 1 : 0;
    rest_ -= is_open ? 0 : weight * least(domain);
  }

  bool narrow() {
    if (count_ > kMostExactCells) return true;
    std::array<std::uint64_t, kMostExactCells + 1> before{1};
    for (int i = 0; i + 1 < count_; ++i) {
      for (ValueSet rest = *terms_[i].domain; rest != 0; rest &= rest - 1) {
        before[i + 1] |= std::rotl(before[i], terms_[i].weight * least(rest));
      }
    }
    std::uint64_t wanted = std::rotl(std::uint64_t{1}, rest_);
    for (int i = count_ - 1; i >= 0; --i) {
      std::uint64_t wanted_before = 0;
      ValueSet kept = 0;
      for (ValueSet rest = *terms_[i].domain; rest != 0; rest &= rest - 1) {
        const std::uint64_t fits = std::rotr(wanted, terms_[i].weight * least(rest)) & before[i];
        wanted_before |= fits;
        kept |= fits != 0 ? rest & -rest : 0;
      }
      *terms_[i].domain = kept;
      wanted = wanted_before;
    }
    return (wanted & 1) != 0;
  }

 private:
  struct Term {
    ValueSet* domain;
    int weight;
  };

  std::array<Term, kMostExactCells + 1> terms_;
  int count_ = 0;
  int rest_;
};

}  // namespace

bool narrow_sum(const Constraint& constraint, Scope& scope) {
  assert(constraint.data.size() % 2 == 0);
  const int total = constraint.number;
  if (constraint.data.size() == 2 && constraint.data[1] == 1 && constraint.is_distinct) {
    return Addends{scope.domains, true}.narrow_to({total, total}, scope.required);
  }

  // How far the sum can be below and above its total.
  int below = total;
  int above = -total;
  std::array<Range, kMaxCells> ranges;
  Range* range = ranges.data();
  ExactSum exact(total);
  all_parts(constraint, scope, [&](Addends part, int weight) {
    *range = part.totals();
    below -= weight * (weight > 0 ? range->least : range->most);
    above += weight * (weight > 0 ? range->most : range->least);
    ++range;
    for (ValueSet& domain : part.domains) exact.add(domain, weight);
    return true;
  });
  if (below < 0 || above < 0) return false;

  range = ranges.data();
  const bool holds = all_parts(constraint, scope, [&](Addends part, int weight) {
    const auto [lowest, highest] = *range++;
    const int rise = weight > 0 ? below / weight : above / -weight;
    const int fall = weight > 0 ? above / weight : below / -weight;
    if (std::min(rise, fall) >= highest - lowest) return true;
    return part.narrow_to({highest - fall, lowest + rise}, scope.required);
  });
  return holds && exact.narrow();
}

}  // namespace sudoku::detail
