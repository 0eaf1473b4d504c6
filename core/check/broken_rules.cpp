#include "core/check/broken_rules.hpp"

#include <utility>

#include "core/rules/sentence.hpp"

namespace sudoku::detail {
namespace {

constexpr std::size_t kMostCellsToTry = 20;

/// One constraint, with the values that a grid gives its cells.
class Trial {
 public:
  Trial(const Constraint& constraint, const Grid& grid) : constraint_(constraint), grid_(grid) {}

  bool can_hold() {
    domains_.clear();
    ValueSet seen = 0;
    bool has_repeat = false;
    for (const Cell cell : constraint_.cells) {
      const ValueSet value = only(grid_[cell]);
      has_repeat = has_repeat || (seen & value) != 0;
      seen |= value;
      domains_.push_back(value != 0 ? value : all_values(grid_.size));
    }
    Scope scope{domains_};
    if (!constraint_.is_distinct || !has_repeat) return narrow(constraint_, scope);
    // The repeat in a cage is a fault of its own, and says nothing about the sum.
    Constraint lenient = constraint_;
    lenient.is_distinct = false;
    return narrow(lenient, scope);
  }

  std::vector<ValueSet> find_harmless_values() {
    if (can_hold()) return try_each_value(domains_);
    // One wrong pair on a line does not spoil its other cells, as a sum that is too high does.
    const int count = static_cast<int>(domains_.size());
    for (int i = 0; i < count; ++i) {
      domains_[i] = is_pairwise() ? all_values(grid_.size) : 0;
      const int last = std::min(count - 1, i + reach());
      for (int other = std::max(0, i - reach()); other <= last && domains_[i] != 0; ++other) {
        domains_[i] &= partners_of(grid_[constraint_.cells[other]], other < i);
      }
    }
    return std::move(domains_);
  }

  /// The cells of each fault, for a constraint that cannot hold.
  std::vector<Numbers> find_faults(bool is_wrong_as_a_whole) {
    std::vector<Numbers> faults;
    if (is_wrong_as_a_whole) faults.push_back(each_once(constraint_.cells));
    if (is_distinct()) add_repeats(faults);
    if (constraint_.primitive == Primitive::kAllowedPairs) add_wrong_pairs(faults);
    if (constraint_.primitive == Primitive::kAllowedPairs) add_wrong_gaps(faults);
    if (faults.empty()) faults.push_back(find_culprits());
    return faults;
  }

 private:
  bool is_distinct() const { return constraint_.primitive == Primitive::kDistinct; }
  bool is_pairwise() const {
    return is_distinct() || constraint_.primitive == Primitive::kAllowedPairs;
  }
  int reach() const { return is_distinct() ? kMaxCells : constraint_.number; }

  /// What a pairwise constraint allows after `value`, or before it.
  ValueSet partners_of(Value value, bool come_after) const {
    if (value == kEmpty || is_distinct()) return ~only(value);
    return constraint_.data[2 * value - (come_after ? 2 : 1)];
  }

  /// Writes each value in and drops it if the constraint then fails, so that no candidate is
  /// accused once a player enters it. That takes too long for a constraint of many cells.
  std::vector<ValueSet> try_each_value(std::vector<ValueSet> values) {
    for (std::size_t i = 0; i < values.size() && values.size() <= kMostCellsToTry; ++i) {
      Value& value = grid_[constraint_.cells[i]];
      if (value != kEmpty) continue;
      for (ValueSet rest = values[i]; rest != 0; rest &= rest - 1) {
        value = least(rest);
        if (!can_hold()) values[i] ^= only(value);
      }
      value = kEmpty;
    }
    return values;
  }

  static Numbers each_once(Cells cells) {
    Numbers once;
    for (const Cell cell : cells) {
      if (std::ranges::count(once, cell) == 0) once.push_back(cell);
    }
    return once;
  }

  void add_repeats(std::vector<Numbers>& faults) const {
    for (int value = 1; value <= grid_.size; ++value) {
      Numbers holders;
      for (const Cell cell : constraint_.cells) {
        if (grid_[cell] == value) holders.push_back(cell);
      }
      if (holders.size() > 1) faults.push_back(holders);
    }
  }

  void add_wrong_pairs(std::vector<Numbers>& faults) const {
    // One for each cell at most, or a long nabner line would have one for each pair.
    for (Cells rest = constraint_.cells; !rest.empty(); rest = rest.subspan(1)) {
      for (int i = 1; i <= reach() && i < std::ssize(rest); ++i) {
        if ((only(grid_[rest[i]]) & ~partners_of(grid_[rest[0]], true)) == 0) continue;
        faults.push_back(each_once(std::array{rest[0], rest[i]}));
        break;
      }
    }
  }

  /// Two filled cells that no values in the empty cells between them can join.
  void add_wrong_gaps(std::vector<Numbers>& faults) const {
    const Cell* last_filled = nullptr;
    ValueSet reachable = 0;
    for (const Cell& cell : constraint_.cells) {
      ValueSet next = 0;
      for (; reachable != 0; reachable &= reachable - 1)
        next |= partners_of(least(reachable), true);
      const ValueSet value = only(grid_[cell]);
      reachable = value != 0 ? value : next;
      if (value == 0) continue;
      if (last_filled != nullptr && last_filled + 1 != &cell && (next & value) == 0) {
        faults.push_back(each_once(std::array{*last_filled, cell}));
      }
      last_filled = &cell;
    }
  }

  /// Filled cells that break the constraint by themselves, with none to spare. If it cannot hold
  /// even in an empty grid, all its cells.
  Numbers find_culprits() {
    const Numbers cells = each_once(constraint_.cells);
    Numbers culprits;
    for (const Cell cell : cells) {
      const Value value = std::exchange(grid_[cell], kEmpty);
      if (value == kEmpty || !can_hold()) continue;
      grid_[cell] = value;
      culprits.push_back(cell);
    }
    return culprits.empty() ? cells : culprits;
  }

  const Constraint& constraint_;
  Grid grid_;
  std::vector<ValueSet> domains_;
};

}  // namespace

bool breaks_any_rule(const Grid& grid, const Rules& rules) {
  return std::ranges::any_of(rules.constraints(), [&](const Constraint& constraint) {
    return constraint.use != Constraint::Use::kSearchOnly && !Trial(constraint, grid).can_hold();
  });
}

void add_broken_rules(const Grid& grid, const Rules& rules, const Alphabet& alphabet,
                      std::vector<Violation>& violations) {
  int rule_with_wrong_sum = kNoRule;
  for (const Constraint& constraint : rules.constraints()) {
    if (constraint.use == Constraint::Use::kSearchOnly) continue;
    const bool is_sum = constraint.primitive == Primitive::kSum;
    // Where many sums must be equal, one that is wrong differs from all the rest.
    if (is_sum && constraint.rule == rule_with_wrong_sum) continue;
    Trial trial(constraint, grid);
    if (trial.can_hold()) continue;
    if (is_sum) rule_with_wrong_sum = constraint.rule;
    const Rule& rule = rules.list()[constraint.rule];
    // No one cell is to blame for a wrong total or count.
    const bool has_total =
        !rule.parameter.empty() && (constraint.primitive == Primitive::kCases ||
                                    constraint.primitive == Primitive::kAutomaton);
    for (Numbers& cells : trial.find_faults(is_sum || has_total)) {
      Violation& violation = violations.emplace_back(Violation{
          Sentence::about(rule, constraint, cells, grid, alphabet), Violation::Kind::kRule});
      violation.cells = std::move(cells);
      violation.rule = constraint.rule;
      violation.type = rule.type->name;
    }
  }
}

void remove_harmful_values(const Grid& grid, const Rules& rules, CellValues& values) {
  for (const Constraint& constraint : rules.constraints()) {
    if (constraint.use == Constraint::Use::kSearchOnly) continue;
    const std::vector<ValueSet> harmless = Trial(constraint, grid).find_harmless_values();
    for (std::size_t i = 0; i < harmless.size(); ++i) values[constraint.cells[i]] &= harmless[i];
  }
}

}  // namespace sudoku::detail
