// Builds rules, a puzzle and an attempt from the input, and holds the searches to each other and to
// the rule check.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <utility>

#include "core/check/check.hpp"
#include "core/search/explain.hpp"
#include "core/search/mistakes.hpp"
#include "core/search/search.hpp"
#include "core/search/searcher.hpp"
#include "tests/core/support/random_rules.hpp"

namespace sudoku::detail {
namespace {

constexpr int kCountLimit = 20;
/// For one check and all the searches that it makes.
constexpr int kPolls = 30;
/// Mostly small, where an input costs least.
constexpr std::array kSizes{4, 4, 4, 4, 4, 5, 5, 6, 6, 6, 6, 7, 8, 9, 9, 9, 9, 12, 16, 25};

void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "Not true: %s\n", claim);
  std::abort();
}

/// Counts polls in place of time, so that a failure can be repeated.
double ticking_clock() {
  static double now = 0;
  return ++now;
}

/// Reads bytes as choices, and zeros once they run out.
class Choices {
 public:
  explicit Choices(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  int below(int bound) {
    if (bound <= 1) return 0;
    const int low = next_byte();
    return (bound > 256 ? next_byte() * 256 + low : low) % bound;
  }
  bool flag() { return below(2) == 1; }

 private:
  int next_byte() { return position_ < bytes_.size() ? bytes_[position_++] : 0; }

  std::span<const std::uint8_t> bytes_;
  std::size_t position_ = 0;
};

Rules read_rules(Choices& input) {
  const int size = kSizes[input.below(kSizes.size())];
  const int cell_count = size * size;
  BoxShape box = default_box_shape(size);
  if (input.flag()) std::swap(box.rows, box.columns);
  if (box && input.flag()) return {size, box};

  Variant variant{.diagonals = input.flag()};
  if (!box || input.flag()) {
    for (Cell cell = 0; cell < cell_count; ++cell) variant.regions.push_back(cell / size);
    for (int swaps = input.below(8); swaps > 0; --swaps) {
      const Cell cell = input.below(cell_count);
      std::swap(variant.regions[cell], variant.regions[input.below(cell_count)]);
    }
  }
  variant.extra_houses.resize(input.below(4));
  for (House& house : variant.extra_houses) {
    for (const int length = 2 + input.below(size - 1); house.length < length;) {
      Cell cell = input.below(cell_count);
      while (std::ranges::count(house.cells(), cell) != 0)
        cell = cell > 0 ? cell - 1 : cell_count - 1;
      house.add(cell);
    }
  }
  for (int count = input.below(6); count > 0; --count) {
    const Rule rule = test::random_rule(size, [&](int bound) { return input.below(bound); });
    if (variant.regions.empty() || !rule.type->cells.needs_boxes) variant.rules.push_back(rule);
  }
  return {size, box, variant};
}

/// `grid` with a few cells overwritten or emptied.
Grid read_edits(Grid grid, Choices& input) {
  for (int edits = input.below(4 * grid.size); edits > 0; --edits) {
    const Cell cell = input.below(grid.cell_count());
    grid[cell] = input.below(grid.size + 1);
  }
  return grid;
}

/// Whether the count, up to two, is `count`. A search that runs out of time refutes nothing.
bool may_have(std::uint64_t count, const Grid& puzzle, const Rules& rules, Deadline& deadline) {
  if (deadline.expired()) return true;
  const Solutions found = find_solutions(puzzle, rules, 2, deadline);
  return found.timed_out || found.count == count;
}

bool may_be_solvable(const Grid& puzzle, const Rules& rules, Deadline& deadline) {
  return deadline.expired() ||
         find_solutions(puzzle, rules, 1, deadline).uniqueness() != Uniqueness::kUnsolvable;
}

Grid without(Grid grid, Cell cell) {
  grid[cell] = kEmpty;
  return grid;
}

Solutions check_count(const Grid& puzzle, const Rules& rules) {
  Deadline deadline(ticking_clock, kPolls);
  const Solutions found = find_solutions(puzzle, rules, kCountLimit, deadline);
  for (std::uint64_t i = 0; i < found.count && i < found.first.size(); ++i) {
    const Grid& solution = found.first[i];
    require(solution.is_full() && find_violations(solution, &puzzle, rules).empty(),
            "a solution keeps the rules and the givens");
  }
  const std::vector<Violation> faults = find_violations(puzzle, nullptr, rules);
  require(faults.empty() == keeps_rules(puzzle, rules), "the check and its twin agree");
  require(faults.empty() || found.count == 0, "a puzzle that can be solved is not accused");
  const auto candidates = find_candidates(puzzle, rules);
  for (Cell cell = 0; found.count > 0 && cell < puzzle.cell_count(); ++cell) {
    require(puzzle[cell] != kEmpty || (candidates[cell] & only(found.first[0][cell])) != 0,
            "a solution's values are candidates");
  }
  require(found.count < 2 || found.first[0] != found.first[1], "solutions differ");
  if (rules.is_classic() && !found.timed_out) {
    const Solutions general = find_general_solutions(puzzle, rules, kCountLimit, deadline);
    require(general.timed_out || general.count == found.count, "the two solvers agree");
  }
  return found;
}

void check_explanation(const Grid& puzzle, const Rules& rules) {
  Deadline deadline(ticking_clock, kPolls);
  const auto [solutions, reason, blamed_rules] = explain(puzzle, rules, deadline);
  if (!reason) return;
  if (solutions.count == 0) {
    Grid blamed{.size = puzzle.size};
    for (const Cell cell : *reason) blamed[cell] = puzzle[cell];
    require(may_have(0, blamed, rules, deadline), "a contradiction has no solution");
    for (const Cell cell : *reason) {
      // With the rules that are not to blame, fewer givens may do.
      if (blamed_rules.size() < rules.list().size()) break;
      require(may_be_solvable(without(blamed, cell), rules, deadline),
              "a contradiction is minimal");
    }
    return;
  }
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    const bool is_listed = std::ranges::binary_search(*reason, cell);
    if (solutions.count == 1 && puzzle[cell] != kEmpty) {
      require(may_have(is_listed ? 1 : 2, without(puzzle, cell), rules, deadline),
              "just the redundant givens can be dropped");
    } else if (solutions.count == 2) {
      require(is_listed || solutions.first[0][cell] == solutions.first[1][cell],
              "solutions differ only in undetermined cells");
    }
  }
}

void check_mistakes(const Grid& attempt, const Grid* puzzle, const Rules& rules) {
  Deadline deadline(ticking_clock, kPolls);
  const Mistakes mistakes = find_mistakes(attempt, puzzle, rules, deadline);
  if (mistakes.status == Mistakes::Status::kUnsolvable) {
    require(may_have(0, puzzle != nullptr ? *puzzle : Grid{.size = attempt.size}, rules, deadline),
            "the puzzle has no solution");
  }
  if (mistakes.status != Mistakes::Status::kNone && mistakes.fixes.empty()) return;

  Grid fixed = attempt;
  for (const Fix& fix : mistakes.fixes) fixed[fix.cell] = fix.to;
  require(find_violations(fixed, puzzle, rules).empty() && may_be_solvable(fixed, rules, deadline),
          "a fixed attempt can be finished");
  for (const Fix& fix : mistakes.fixes) {
    if (puzzle != nullptr && (*puzzle)[fix.cell] != kEmpty) continue;
    fixed[fix.cell] = fix.from;
    require(may_have(0, fixed, rules, deadline), "every change is needed");
    fixed[fix.cell] = fix.to;
  }
}

void check_searches(Choices& input) {
  const Rules rules = read_rules(input);
  const Grid puzzle = read_edits(Grid{.size = rules.size()}, input);
  const Solutions found = check_count(puzzle, rules);
  check_explanation(puzzle, rules);

  // Random cells seldom make a grid that is nearly right, but edits to a solution do.
  const Grid attempt = read_edits(found.count != 0 ? found.first[0] : puzzle, input);
  check_explanation(attempt, rules);
  check_mistakes(attempt, input.flag() ? &puzzle : nullptr, rules);
}

}  // namespace
}  // namespace sudoku::detail

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sudoku::detail::Choices input({data, size});
  sudoku::detail::check_searches(input);
  return 0;
}
