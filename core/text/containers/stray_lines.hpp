#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/text/records/record.hpp"

namespace sudoku::detail {

/// Decides what the lines of prose that are no part of a grid mean for a list of full grids.
///
/// A line of text between two of them is a failed record, since it may stand for a grid that was
/// not found. It is passed over only if it is a comment or a heading, or if every grid has one.
class StrayLines {
 public:
  /// Is shown the lines in order, each before any record that follows it.
  void add_line(std::string_view line, int number);
  /// Is shown the records in order. Returns false if it keeps this one back for `take`.
  bool admits(Record& record);
  /// The prose has ended, so all that was kept back is final.
  void finish();
  /// Moves out the next record that was kept back, if it is final.
  bool take(Record& record);

 private:
  enum class Kind : std::uint8_t { kBlank, kText, kFailure, kFewCells };
  struct Noted {
    int number = 0;
    Kind kind = Kind::kText;
    int digits = 0;
    /// For text with a number in it, a hash of the rest, which numbered titles share. Else 0.
    std::uint32_t pattern = 0;
  };
  /// A record, or else a stray line.
  struct Held {
    std::unique_ptr<Record> record;
    Noted line;
  };
  /// Whether the grids have lines of text between them.
  enum class Style : std::uint8_t { kUnknown, kBare, kLabelled };

  void refuse_extra_row(Record& record) const;
  void find_lone_titles(std::span<Noted> gap);
  void weigh_gap(std::span<Noted> gap);
  void settle(Style style);

  std::vector<Noted> lines_;
  std::vector<Held> held_;
  std::size_t next_ = 0;
  Style style_ = Style::kUnknown;
  /// The pattern of the last full grid's title, or 0.
  std::uint32_t title_pattern_ = 0;
  /// How many records have waited for the style to be known.
  int waiting_ = 0;
  bool is_in_doubt_ = false;
  bool follows_full_grid_ = false;
  bool has_text_above_first_ = false;
};

}  // namespace sudoku::detail
