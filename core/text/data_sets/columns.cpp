#include "core/text/data_sets/columns.hpp"

#include <algorithm>

namespace sudoku::detail {
namespace {

using Role = Meaning::Role;
using Use = Column::Use;

/// Whether a column holds only flags or counts, as `solved` with true and false or `attempts` with
/// numbers does. Such a column is no answer, whatever its name.
bool is_flag(const Column& column) {
  return !column.holds_cells && (column.starts_as_flag || (!column.has_text && !column.has_blank));
}

/// Whether two columns occur in overlapping ranges of rows. If not, they may be one field that two
/// joined files call by different names.
bool share_rows(const Column& a, const Column& b) {
  return a.first_row <= b.last_row && b.first_row <= a.last_row;
}

class Chooser {
 public:
  explicit Chooser(std::span<Column> columns) : columns_(columns) {}

  std::vector<int> choose(const FieldNames& names) {
    const bool names_a_grid = names.names_a_grid();
    for (Column& column : columns_) {
      const bool is_watched = !names_a_grid && column.meaning.role != Role::kIdentifier;
      column.use = column.named_use != Use::kWatched ? column.named_use
                   : is_watched                      ? Use::kWatched
                                                     : Use::kIgnored;
    }
    use_links_as(Use::kIgnored);
    if (!names_a_grid) choose_answers();
    if (!has(Use::kPuzzle)) choose_puzzles(names_a_grid);
    if (!has(Use::kPuzzle) && !names.puzzle) use_links_as(Use::kPuzzle);
    if (!names_a_grid) fill_missing_use();
    if (!names.id) choose_id();
    if (names.wants_title) choose_title();
    return list_rivals();
  }

 private:
  bool has(Use use) const { return std::ranges::count(columns_, use, &Column::use) != 0; }

  std::vector<Column*> find(auto test) const {
    std::vector<Column*> found;
    for (Column& column : columns_) {
      if (column.first_row != 0 && column.named_use == Use::kWatched && test(column)) {
        found.push_back(&column);
      }
    }
    return found;
  }

  void choose_id() {
    // An id in some other object, such as "model.id", is not the row's.
    const auto is_beside_grid = [&](const Column& id) {
      return id.parent < 0 || std::ranges::any_of(
                                  columns_,
                                  [&](const Column& other) {
                                    return other.parent == id.parent &&
                                           (other.use == Use::kAnswer || other.use == Use::kPuzzle);
                                  });
    };
    Column* outermost = nullptr;
    for (Column& column : columns_) {
      const bool is_id = column.named_use == Use::kWatched && is_same_name("id", column.key) &&
                         is_beside_grid(column);
      if (is_id && (outermost == nullptr || column.name.size() < outermost->name.size()))
        outermost = &column;
    }
    if (outermost != nullptr) outermost->use = Use::kId;
  }

  /// Picks the column named "title" or "name", or else the first column if that has no other use,
  /// as in `day,puzzle`.
  void choose_title() {
    Column* title = nullptr;
    for (const char* const key : {"title", "name"}) {
      for (Column& column : columns_) {
        column.is_title = false;
        if (title == nullptr && is_same_name(key, column.key)) title = &column;
      }
    }
    if (title == nullptr && !columns_.empty() && columns_[0].use < Use::kId)
      title = &columns_.front();
    if (title != nullptr) title->is_title = !title->holds_cells && !title->holds_link;
  }

  /// Links in a field with no usual name are never the answer. They are the puzzle if no other
  /// field is, and otherwise add their rules to it, row by row.
  void use_links_as(Use use) {
    for (Column* column :
         find([](const Column& c) { return c.holds_link && !c.meaning.names_a_grid(); })) {
      column->use = use;
    }
  }

  void choose_answers() {
    const auto has_name = [](const Column& column) {
      return column.meaning.role == Role::kAnswer && !is_flag(column);
    };
    const bool has_outer_name =
        !find([&](const Column& column) { return has_name(column) && column.parent < 0; }).empty();
    for (Column* column : find([](const Column& c) { return c.use == Use::kWatched; })) {
      // A nested name such as "config.output" is taken for a setting if it holds no cells and a
      // top-level column has an answer's name.
      const bool counts_by_name =
          has_name(*column) && (column->parent < 0 || !has_outer_name || column->holds_cells);
      if (counts_by_name || (column->holds_grid && column->meaning.role != Role::kPuzzle)) {
        column->use = Use::kAnswer;
      }
    }
  }

  void choose_puzzles(bool answer_is_named) {
    const auto has_name = [](const Column& column) { return column.meaning.role == Role::kPuzzle; };
    std::vector<Column*> puzzles =
        find([&](const Column& column) { return has_name(column) && column.holds_cells; });
    if (puzzles.empty()) {
      // A puzzle column that has held no grid so far is still used, or the answers would pass
      // without being checked against their puzzles.
      const bool has_answer = answer_is_named || !find([](const Column& column) {
                                                    return column.use == Use::kAnswer &&
                                                           column.meaning.role == Role::kAnswer;
                                                  }).empty();
      puzzles = find([&](const Column& column) {
        const bool is_promised = has_answer && !column.meaning.is_loose && column.parent < 0;
        const bool is_lost = column.has_blank && !column.has_text && column.parent < 0;
        return has_name(column) && (is_promised || is_lost || !has(Use::kAnswer));
      });
    }
    for (Column* column : puzzles) column->use = Use::kPuzzle;
  }

  void fill_missing_use() {
    const std::vector<Column*> answers =
        find([](const Column& c) { return c.use == Use::kAnswer; });
    const std::vector<Column*> puzzles =
        find([](const Column& c) { return c.use == Use::kPuzzle; });
    // As in "sudoku,solution": unfinished grids before the answers are their puzzles.
    if (puzzles.empty() && answers.size() == 2 && answers[0]->meaning.role == Role::kNone &&
        !answers[0]->holds_attempt) {
      answers[0]->use = Use::kPuzzle;
    }
    // Of two puzzle columns with no answer, as in "puzzle,grid", one is the attempt. A prompt that
    // only repeats the puzzle is not.
    if (!answers.empty() || puzzles.size() != 2 || !share_rows(*puzzles[0], *puzzles[1])) return;
    const auto order = [](const Column* column) {
      return std::pair(column->meaning.is_neutral, column->meaning.rank);
    };
    Column* attempt = order(puzzles[1]) < order(puzzles[0]) ? puzzles[0] : puzzles[1];
    if (attempt->holds_cells && (attempt->meaning.is_neutral || puzzles[1]->differs_from_puzzle)) {
      attempt->use = Use::kAnswer;
    }
  }

  std::vector<int> list_rivals() const {
    const std::vector<Column*> answers =
        find([](const Column& c) { return c.use == Use::kAnswer; });
    std::vector<int> indexes;
    bool are_rivals = false;
    for (const Column* answer : answers) {
      for (const int other : indexes)
        are_rivals = are_rivals || share_rows(*answer, columns_[other]);
      indexes.push_back(static_cast<int>(answer - columns_.data()));
    }
    return are_rivals ? indexes : std::vector<int>{};
  }

  std::span<Column> columns_;
};

}  // namespace

std::vector<int> choose_uses(std::span<Column> columns, const FieldNames& names) {
  return Chooser(columns).choose(names);
}

}  // namespace sudoku::detail
