#pragma once

#include <optional>
#include <vector>

#include "core/text/containers/line_facts.hpp"
#include "core/text/containers/stubs.hpp"
#include "core/text/records/record.hpp"

namespace sudoku::detail {

/// Makes records of the grids in prose, line by line. Two grids on a line are a puzzle and its
/// answer, and a line that has lost its grid or its puzzle is an error.
class List {
 public:
  /// Adds the grids that start on one line.
  void add_grids(std::span<Record> grids, const LineFacts& facts);
  /// Adds a line that has text but no grid.
  void add_skipped(const LineFacts& facts);
  /// Ends the current list, so that later lines are not compared with earlier ones.
  void interrupt();

  /// Accounts for a line that the tuned path read, whose first grid is at `grid_offset`. Returns
  /// false, and does nothing, if the general path must read the line instead.
  bool takes_plain_line(std::string_view line, int grid_offset, int delimiters, bool has_title,
                        const Record& record);

  /// Moves out the next record, if it is final.
  bool take(Record& record);
  bool is_empty() const { return next_ == records_.size(); }

 private:
  /// What stands before the answer on a line.
  enum class Lead : std::uint8_t { kOther, kPuzzle, kNumber, kPossibleStub, kStub, kLikelyStub };

  /// A record that is held back until the lines below it show whether it is an error.
  struct Doubt {
    std::size_t index = 0;
    std::optional<ShortLine> short_line;
    Lead lead = Lead::kOther;
  };

  static Lead lead_of(const LineFacts& facts, const Record& record);
  void add_pairs(std::span<Record> grids, const LineFacts& facts);
  void add_lone_grid(Record record, const LineFacts& facts);
  void add_fault(int line, ErrorCode code, const char* reason);
  void count_line(Lead lead, int line, int delimiters);
  void settle_lead(Lead next);
  void settle_short_line(ShortLine::Next next);

  std::vector<Record> records_;
  std::size_t next_ = 0;
  std::optional<Doubt> lead_doubt_;
  std::optional<Doubt> short_line_doubt_;

  /// How many lines of grids there have been since the last other line.
  int run_ = 0;
  bool run_follows_short_line_ = false;
  Lead last_lead_ = Lead::kOther;
  int last_line_ = 0;
  int last_delimiters_ = 0;
};

}  // namespace sudoku::detail
