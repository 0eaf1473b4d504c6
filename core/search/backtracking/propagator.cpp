#include "core/search/backtracking/propagator.hpp"

#include <cassert>

namespace sudoku::detail::backtracking {

Propagator::Propagator(const Network& network, Pace& pace)
    : network_(network),
      pace_(pace),
      agenda_(network.cell_count(),
              static_cast<int>(network.houses().size() + network.constraints().size())),
      peer_starts_(network.cell_count() + 1),
      placed_(network.cell_count() + 2),
      changed_(network.cell_count()) {
  int task = 0;
  std::size_t widest = 0;
  for (const House& house : network.houses()) {
    for (const Cell cell : house.cells()) agenda_.watch(cell, task);
    ++task;
  }
  for (const Constraint& constraint : network.constraints()) {
    for (const Cell cell : constraint.cells) agenda_.watch(cell, task);
    widest = std::max(widest, constraint.cells.size());
    ++task;
  }
  scope_.resize(widest);
  for (Cell cell = 0; cell < network.cell_count(); ++cell) {
    network.peers(cell).for_each([&](Cell peer) { peers_.push_back(peer); });
    peer_starts_[cell + 1] = static_cast<int>(peers_.size());
  }
}

void Propagator::start(ValueSet* domains) {
  domains_ = domains;
  placed_count_ = 0;
  for (Cell cell = 0; cell < network_.cell_count(); ++cell) set(cell, domains_[cell]);
}

Outcome Propagator::propagate() {
  const std::span<const House> houses = network_.houses();
  const int house_count = static_cast<int>(houses.size());
  culprits_ = {};
  agenda_.rewind();
  for (bool holds = true; holds;) {
    if (placed_count_ > 0) {
      holds = clear_peers(placed_[--placed_count_]);
      continue;
    }
    if (pace_.must_stop()) return Outcome::kUndecided;
    const int task = agenda_.next();
    if (task == Agenda::kNone) return Outcome::kSolved;
    if (task < house_count) {
      holds = place_hidden_singles(houses[task]);
      agenda_.finish(task);
      continue;
    }
    const Constraint& constraint = network_.constraints()[task - house_count];
    agenda_.finish(task);
    holds = apply(constraint, task);
    if (!holds) culprits_ = constraint.cells;
  }
  placed_count_ = 0;
  agenda_.clear();
  return Outcome::kUnsolvable;
}

bool Propagator::clear_peers(Cell cell) {
  assert(!has_several(domains_[cell]));
  const ValueSet* const domains = domains_;
  const ValueSet value = domains[cell];
  // Which peers have the value cannot be predicted, so they are listed without a branch.
  Cell* const changed = changed_.data();
  int count = 0;
  for (const Cell peer :
       Cells(peers_.data() + peer_starts_[cell], peers_.data() + peer_starts_[cell + 1])) {
    changed[count] = peer;
    count += (domains[peer] & value) != 0 ? 1 : 0;
  }
  pace_.add(network_.size() / 2 + count);
  for (int i = 0; i < count; ++i) {
    if (!set(changed_[i], domains_[changed_[i]] ^ value)) return false;
  }
  return true;
}

/// Places hidden singles: if a house has exactly as many possible values as cells, a value that
/// fits only one cell goes there. Returns false on a conflict.
bool Propagator::place_hidden_singles(const House& house) {
  ValueSet once = 0;
  ValueSet twice = 0;
  ValueSet placed = 0;
  for (const Cell cell : house.cells()) {
    const ValueSet domain = domains_[cell];
    twice |= once & domain;
    once |= domain;
    placed |= has_several(domain) ? 0 : domain;
  }
  pace_.add(2);
  const int spare = std::popcount(once) - house.length;
  const ValueSet hidden = once & ~twice & ~placed;
  if (spare != 0 || hidden == 0) return spare >= 0;
  for (const Cell cell : house.cells()) {
    const ValueSet value = domains_[cell] & hidden;
    if (value == 0) continue;
    if (has_several(value)) return false;
    set(cell, value);
  }
  return true;
}

bool Propagator::apply(const Constraint& constraint, int task) {
  const Cells cells = constraint.cells;
  const std::span<ValueSet> narrowed(scope_.data(), cells.size());
  ValueSet* const domains = domains_;
  for (std::size_t i = 0; i < cells.size(); ++i) narrowed[i] = domains[cells[i]];
  Scope scope{narrowed};
  pace_.add(steps_to_narrow(constraint));
  if (!narrow(constraint, scope)) return false;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    // A cell that is listed twice keeps what both places allow.
    const ValueSet domain = domains[cells[i]];
    if ((domain & ~narrowed[i]) != 0 && !set(cells[i], domain & narrowed[i])) return false;
  }
  for (ValueSet rest = scope.required; rest != 0; rest &= rest - 1) {
    if (!remove_from_common_peers(cells, rest & -rest)) return false;
  }
  // The constraint's own changes have made it due again. A second run seldom finds more, so it is
  // skipped, unless every cell is now filled: only then is `narrow` sure to notice a violation.
  const auto is_open = [&](Cell cell) { return has_several(domains[cell]); };
  if (agenda_.is_due(task) && std::ranges::any_of(cells, is_open)) agenda_.finish(task);
  return true;
}

/// Given that one of `cells` must hold `value`, removes it from every cell that sees all of its
/// possible places. Returns false on a conflict.
bool Propagator::remove_from_common_peers(Cells cells, ValueSet value) {
  const ValueSet* const domains = domains_;
  pace_.add(3);
  // Each pass handles two words of a CellSet, which fill one vector.
  for (Cell first = 0; first < network_.cell_count(); first += 2 * CellSet::kWordBits) {
    simd::Halves seeing = ~simd::Halves{};
    ValueSet possible = 0;
    for (const Cell cell : cells) {
      const std::uint64_t is_no_holder = (domains[cell] & value) == 0 ? UINT64_MAX : 0;
      const simd::Bytes peers = simd::load(&network_.peers(cell).words[first / CellSet::kWordBits]);
      seeing &= reinterpret_cast<simd::Halves>(peers) | is_no_holder;
      possible |= domains[cell];
    }
    if ((possible & value) == 0) return false;
    if (!rule_out(seeing[0], first, value) ||
        !rule_out(seeing[1], first + CellSet::kWordBits, value))
      return false;
  }
  return true;
}

/// Removes `value` from `cells`, in which bit `i` stands for cell `first + i`.
bool Propagator::rule_out(std::uint64_t cells, Cell first, ValueSet value) {
  for (; cells != 0; cells &= cells - 1) {
    const Cell cell = first + std::countr_zero(cells);
    if ((domains_[cell] & value) != 0 && !set(cell, domains_[cell] ^ value)) return false;
  }
  return true;
}

}  // namespace sudoku::detail::backtracking
