// A clash is a set of entries that no solution keeps, so a fix changes a cell of every clash. The
// search picks k cells that meet each clash known so far, and asks whether the other entries can
// stand. If not, the solver blames some, which are one more clash. Since k rises from 0, the first
// fix found is a smallest one. This is the method of implicit hitting sets.

#include "core/search/nearest.hpp"

#include "core/search/mistakes.hpp"
#include "core/search/searcher.hpp"

namespace sudoku::detail {
namespace {

using namespace learning;

struct Clash {
  Numbers cells;
  CellSet set;
};

class FixFinder {
 public:
  FixFinder(const Grid& entries, const Grid& givens, const Rules& rules, Deadline& deadline)
      : entries_(entries),
        searcher_(givens, rules, deadline),
        deadline_(deadline),
        pace_(deadline) {
    searcher_.learner().aim_at(entries);
  }

  Nearest find(int max_changes) {
    for (int changes = 0; changes <= max_changes && solutions_.empty(); ++changes) pick(0, changes);
    for (std::size_t i = 0; i < solutions_.size() && !is_done(); ++i)
      add_other_values(solutions_[i]);
    // A lone fix would pass for the only one.
    if (deadline_.has_expired() && solutions_.size() < 2) return {};
    return {solutions_.empty() ? Outcome::kUnsolvable : Outcome::kSolved, std::move(solutions_)};
  }

 private:
  bool is_done() const { return deadline_.has_expired() || solutions_.size() > kMaxAlternatives; }

  /// With `depth` cells picked, tries each way to pick `left` more.
  void pick(int depth, int left) {
    const Numbers& unmet = unmet_[depth];
    pace_.add(1 + static_cast<int>(unmet.size()) / 4);
    if (pace_.must_stop() || is_done()) return;
    if (unmet.empty()) test(depth);
    const Numbers choices = find_choices(unmet, left);
    for (const Cell cell : choices) {
      Numbers& rest = unmet_[depth + 1];
      rest.clear();
      for (const int clash : unmet) {
        if (clashes_[clash].set.contains(cell)) continue;
        rest.push_back(clash);
        if (left == 1) break;
      }
      picked_.toggle(cell);
      if (left > 1 || rest.empty()) pick(depth + 1, left - 1);
      picked_.toggle(cell);
      // All fixes with this cell have been tried.
      barred_.toggle(cell);
    }
    for (const Cell cell : choices) barred_.toggle(cell);
  }

  /// The cells that may still be picked from the clash that has fewest, or none if `left` cells
  /// cannot meet all the clashes.
  Numbers find_choices(const Numbers& unmet, int left) {
    Numbers choices;
    const Clash* narrowest = nullptr;
    int fewest = kMaxCells + 1;
    CellSet needed;
    for (const int index : unmet) {
      const Clash& clash = clashes_[index];
      int count = 0;
      bool is_apart = true;
      for (const Cell cell : clash.cells) {
        if (barred_.contains(cell)) continue;
        ++count;
        is_apart = is_apart && !needed.contains(cell);
      }
      pace_.add(count / 4);
      if (count == 0 || (is_apart && left-- == 0)) return choices;
      if (is_apart) needed.add(clash.set);
      if (count >= fewest) continue;
      fewest = count;
      narrowest = &clash;
    }
    if (narrowest != nullptr) choices = narrowest->cells;
    std::erase_if(choices, [&](Cell cell) { return barred_.contains(cell); });
    return choices;
  }

  /// Finds a solution that keeps all entries but those picked, or else a clash among them.
  void test(int depth) {
    std::vector<Literal> kept = placements_of(entries_);
    std::erase_if(kept, [&](Literal entry) { return picked_.contains(cell_of(entry)); });
    const Outcome outcome = searcher_.solve(kept);
    if (outcome == Outcome::kSolved) solutions_.push_back(searcher_.solution());
    if (outcome != Outcome::kUnsolvable) return;
    for (int level = 0; level <= depth; ++level)
      unmet_[level].push_back(static_cast<int>(clashes_.size()));
    Clash& clash = clashes_.emplace_back();
    for (const Literal entry : searcher_.blamed()) {
      clash.cells.push_back(cell_of(entry));
      clash.set.toggle(cell_of(entry));
    }
  }

  /// Looks for one more solution that changes the same cells as `solution`, but to other values.
  void add_other_values(const Grid& solution) {
    std::vector<Literal> kept;
    std::vector<Literal> denials;
    for (const Literal entry : placements_of(entries_)) {
      const Literal placed = placement(cell_of(entry), solution[cell_of(entry)]);
      (placed == entry ? kept : denials).push_back(placed == entry ? entry : negated(placed));
    }
    searcher_.require_any(denials);
    if (searcher_.solve(kept) == Outcome::kSolved) solutions_.push_back(searcher_.solution());
  }

  const Grid& entries_;
  Searcher searcher_;
  Deadline& deadline_;
  Pace pace_;
  std::vector<Clash> clashes_;
  /// For each number of cells picked, the clashes that have none of them.
  std::array<Numbers, kMaxFixes + 1> unmet_;
  CellSet picked_;
  CellSet barred_;
  std::vector<Grid> solutions_;
};

}  // namespace

Nearest find_nearest_solutions(const Grid& entries, const Grid& givens, int max_changes,
                               const Rules& rules, Deadline& deadline) {
  return FixFinder(entries, givens, rules, deadline).find(max_changes);
}

}  // namespace sudoku::detail
