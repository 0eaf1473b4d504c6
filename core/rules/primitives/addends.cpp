#include "core/rules/primitives/addends.hpp"

#include "core/rules/primitives/combinations.hpp"

namespace sudoku::detail {
namespace {

/// Removes each value that puts the total outside `allowed` whatever the other cells hold.
bool narrow_by_bounds(const Addends& addends, Range allowed) {
  const Range loose = Addends{addends.domains}.totals();
  const Range tight = addends.totals();
  if (tight.least > allowed.most || tight.most < allowed.least) return false;
  ValueSet possible = ~ValueSet{0};
  if (addends.are_distinct) {
    // The other cells add up to at least the lowest possible values and at most the highest, which
    // bounds any one cell. Of three distinct cells that make 7, none is above 7 - 1 - 2 = 4.
    possible = 0;
    for (const ValueSet domain : addends.domains) possible |= domain;
    Range others = allowed;
    ValueSet low = possible;
    ValueSet high = possible;
    for (std::size_t i = 1; i < addends.domains.size(); ++i) {
      if (!has_several(low)) return false;
      others.most -= least(low);
      others.least -= greatest(high);
      low &= low - 1;
      high ^= only(greatest(high));
    }
    possible = values_from(others.least, others.most);
  }
  for (ValueSet& domain : addends.domains) {
    domain &= possible & values_from(greatest(domain) - (loose.most - allowed.least),
                                     least(domain) + (allowed.most - loose.least));
    if (domain == 0) return false;
  }
  return true;
}

}  // namespace

Range Addends::totals() const {
  Range range{};
  // Distinct cells each take their least, or greatest, value that is not yet taken.
  std::uint64_t low_taken = 0;
  ValueSet high_taken = 0;
  for (const ValueSet domain : domains) {
    const std::uint64_t low_free = ~low_taken & -std::uint64_t{domain & -domain};
    const int high = std::bit_width(all_values(greatest(domain)) & ~high_taken);
    range.least += std::countr_zero(low_free) + 1;
    range.most += high;
    if (!are_distinct) continue;
    low_taken |= low_free & -low_free;
    high_taken |= only(high);
  }
  return range;
}

bool Addends::narrow_to(Range allowed, ValueSet& required) const {
  OpenCells open;
  Range rest = allowed;
  ValueSet placed = 0;
  for (ValueSet& domain : domains) {
    const bool is_open = has_several(domain);
    const int value = is_open ? 0 : least(domain);
    open.domains[std::min(open.count, OpenCells::kMost)] = &domain;
    open.count += is_open ? 1 : 0;
    open.possible |= is_open ? domain : 0;
    placed |= is_open ? 0 : domain;
    rest.least -= value;
    rest.most -= value;
  }
  if (open.count == 0) return rest.least <= 0 && rest.most >= 0;
  if (are_distinct) open.possible &= ~placed;
  if (open.count == 1) {
    *open.domains[0] = open.possible & values_from(rest.least, rest.most);
    return *open.domains[0] != 0;
  }
  if (are_distinct) {
    if (const auto holds = narrow_by_combinations(open, rest, required)) return *holds;
  }
  return narrow_by_bounds(*this, allowed);
}

}  // namespace sudoku::detail
