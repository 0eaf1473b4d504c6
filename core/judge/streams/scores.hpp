#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/judge/judge.hpp"
#include "core/search/common/deadline.hpp"
#include "sudoku/checker.hpp"

namespace sudoku::detail {

/// Counts a record under its status.
void add_to(Counts& counts, RecordReport::Status status);

/// How many of its puzzle's empty cells a record has right. Returns nothing if the puzzle is not
/// known, or has no single solution. It ends the life of the rules that `judge` last gave.
[[nodiscard]] std::optional<CellScore> score_cells(const Record& record, Judge& judge,
                                                   Deadline& deadline);

/// The scores of a run, by group.
class Scores {
 public:
  void add(const Record& record, RecordReport::Status status, CellScore cells);
  const std::vector<Score>& all() const { return scores_; }

 private:
  std::vector<Score> scores_;
  std::map<std::string, std::size_t> indexes_;
};

}  // namespace sudoku::detail
