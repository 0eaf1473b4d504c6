#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/alphabet.hpp"
#include "core/model/box_shape.hpp"
#include "core/model/grid.hpp"
#include "core/model/wording.hpp"
#include "core/text/records/puzzle_info.hpp"

namespace sudoku::detail {

enum class ErrorCode : std::uint8_t {
  kEmptyInput,
  kNoGrid,
  kBinary,
  kTooLarge,
  kWrongType,
  kCellCount,
  kRowLength,
  kRowCount,
  kBadSymbol,
  kOutOfRange,
  kPencilMarks,
  kAmbiguousAlphabet,
  kSizeMismatch,
  kNeedsRegions,
  kSeveralRecords,
  kMissingGrid,
};

enum class NoteCode : std::uint8_t {
  kSkippedText,
  kSkippedLabels,
  kPaddedRows,
  kAlphabet,
  kBoxFromFrame,
  kOtherBoxShape,
  kPaired,
  kUnreadLink,
  kSolutionAsGrid,
};

/// The stable names of the codes, such as "row-length".
const char* name_of(ErrorCode code);
const char* name_of(NoteCode code);

/// A place in a text, from 1. Input that is not text has line 0.
struct Place {
  int line = 0;
  int column = 0;
};

struct ReadError : Wording {
  ErrorCode code{};
  Place place;
  Cell cell = kNoCell;
  /// The fault is in the puzzle option, not in the grid.
  bool in_puzzle = false;
  /// The same for the answers option.
  bool in_answers = false;
  /// The fields of a data set that the caller can choose from.
  std::vector<std::string> fields;
};

struct Note {
  NoteCode code{};
  std::string message;
};

/// The marks of a cell from which every one was removed, unlike one with none written.
inline constexpr ValueSet kNoMarkLeft = ValueSet{1} << kMaxSize;

/// A grid as it was read, alone or with its puzzle, or the reason that it could not be read.
struct Record {
  std::optional<ReadError> error;
  Grid grid;
  std::optional<Grid> puzzle;
  /// As the input shows it, if it does; settled by `Options::apply`.
  BoxShape box;
  BoxShape puzzle_box;
  Alphabet alphabet;
  /// For each cell, or for none, the values that are pencilled in it.
  std::vector<ValueSet> marks;
  /// Null unless it, or its puzzle, is a link or a puzzle file.
  std::shared_ptr<const PuzzleInfo> info;
  /// Beside a info: the caller's rules and then its own. Set by `Options::apply`.
  std::span<const Rule> rules;
  std::vector<Note> notes;
  Place start;
  int last_line = 0;
  /// The first line of text that was passed over on the way to it, or 0. Few callers want that as a
  /// note, so it is not worded until `note_skipped_text`.
  int skipped_line = 0;
  /// It is an item of a list, and `start` counts the items.
  bool is_item = false;
  /// Of its row in a data set.
  std::optional<std::string> id;
  /// Only where titles are asked for. Empty if it has none.
  std::optional<std::string> title;

  const Grid* givens() const { return puzzle ? &*puzzle : nullptr; }
  /// What the functions that judge a puzzle take.
  const Grid& puzzle_or_grid() const { return puzzle ? *puzzle : grid; }

  bool has_unchecked() const { return info && !info->unchecked.empty(); }
  /// It stands in for the rules that cannot be checked.
  const Grid* stored_solution() const {
    return info && info->stored_solution ? &*info->stored_solution : nullptr;
  }

  /// Readies it for the next read. Most records are 9×9s, which cost less to overwrite than to
  /// clear.
  void reuse() {
    if (grid.size > kClassicSize || error || !notes.empty() || info || !marks.empty())
        [[unlikely]] {
      clear();
    }
    box = puzzle_box = {};
    alphabet.size = skipped_line = 0;
  }
  void clear();
  /// The puzzle, which is added if there is none.
  Grid& own_puzzle() { return puzzle ? *puzzle : puzzle.emplace(); }

  /// Keeps `givens` as the puzzle, unless the grid has nothing else.
  void set_givens(const Grid& givens);

  /// Makes the record unreadable, unless it already is: the first fault is the one to fix.
  void refuse(ErrorCode code, Place place, const char* pattern,
              std::initializer_list<MessagePart> parts = {}, Cell cell = kNoCell);

  void note(NoteCode code, const char* pattern, std::initializer_list<MessagePart> parts = {});

  void note_skipped_text();
  void note_unread_link(int line);

  /// Takes the grid of `other`, and its rules, as this record's puzzle. A fault in either spoils
  /// the record.
  void take_puzzle(const Record& other);
  /// The same for a link that stands beside the record, whose givens add to any that it has.
  void take_link(const Record& link);
};

}  // namespace sudoku::detail
