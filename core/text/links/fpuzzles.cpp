// The JSON of f-puzzles, which SudokuPad also takes: its grid, its drawings and what it says of
// itself. The constraints are in fpuzzles_constraints.cpp.

#include "core/text/links/fpuzzles.hpp"

#include "core/text/decoding/characters.hpp"
#include "core/text/links/links.hpp"

namespace sudoku::detail {
namespace {

/// The keys that are read elsewhere, or that say how a puzzle is shown or solved and are no rules.
constexpr const char* kNotRules =
    " size grid title author ruleset solution highlightConflicts disabledlogic "
    "truecandidatesoptions fogofwar foglight ";
constexpr const char* kDrawings = " line cage text circle rectangle ";

void read_cell(JsonValue entry, Cell cell, PuzzleBuilder& builder) {
  const JsonValue value = entry["value"];
  const bool is_given = is_set(entry["given"]);
  // A given 0 belongs to a puzzle with other digits.
  if (is_set(value) || (is_given && value.is_number())) {
    const int number = value.integer().value_or(-1);
    builder.set_cell(cell, number == 0 && is_given ? -1 : number, is_given);
  }
  Numbers allowed;
  for (const JsonValue mark : entry["givenPencilMarks"])
    allowed.push_back(mark.integer().value_or(-1));
  if (!allowed.empty()) builder.add_rule("givenPencilMarks", rule_types::kValues, {cell}, allowed);
}

void read_grid(JsonValue grid, PuzzleBuilder& builder, Record& record) {
  const BoxShape box = default_box_shape(builder.size());
  Numbers regions;
  for (const JsonValue row : grid) {
    if (!row.is_array() || row.size() != builder.size()) {
      return record.refuse(ErrorCode::kRowLength, record.start,
                           "The puzzle's grid is not a square.");
    }
    for (const JsonValue entry : row) {
      const Cell cell = static_cast<int>(regions.size());
      const JsonValue region = entry["region"];
      const int usual = box ? box.index_of(cell) : cell / builder.size();
      regions.push_back(region ? region.integer().value_or(-1) : usual);
      if (!entry.is_object()) builder.set_cell(cell, -1, false);
      read_cell(entry, cell, builder);
    }
  }
  builder.set_regions(regions);
}

/// Reads a solution that is written as text: a character for each cell, or numbers between commas.
void read_solution(std::string_view text, PuzzleBuilder& builder) {
  Numbers values;
  const bool has_commas = text.find(',') != text.npos;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + (has_commas ? 1 : 0)) {
    end = has_commas ? std::min(text.find(',', begin), text.size()) : begin + 1;
    values.push_back(read_integer(trimmed(text.substr(begin, end - begin))).value_or(0));
  }
  builder.store_solution(values);
}

/// SudokuPad keeps what f-puzzles has no place for in cages, as "title: Monday".
bool read_cage_of_metadata(JsonValue cage, PuzzleBuilder& builder) {
  const std::string text = text_of(cage["value"]);
  const std::size_t colon = text.find(':');
  const std::string_view name = std::string_view(text).substr(0, colon);
  if (colon == text.npos) return name == "FOW" || name == "FOGLIGHT";
  const std::string_view value = trimmed(std::string_view(text).substr(colon + 1));
  PuzzleInfo& info = builder.info();
  if (name == "title") info.title = value;
  if (name == "author") info.author = value;
  if (name == "rules") info.description = value;
  if (name == "solution") read_solution(value, builder);
  return name.starts_with("msg") || is_listed(name, " title author rules solution ");
}

/// Whether a drawing only shows a constraint that the puzzle also holds as such.
bool is_picture(JsonValue drawing, JsonValue puzzle) {
  if (is_set(drawing["isNewConstraint"])) {
    return is_set(puzzle["renban"]) || is_set(puzzle["whispers"]) ||
           is_set(puzzle["regionsumline"]);
  }
  // "Region Sum Line" is the picture of `regionsumline`, and "Dutch Whispers" of `whispers`.
  std::string key;
  for (const char c : drawing["fromConstraint"].raw()) {
    if (c != ' ') key += static_cast<char>(to_lower(c));
  }
  return !key.empty() &&
         is_set(puzzle[key.ends_with("whispers") ? "whispers" : std::string_view(key)]);
}

void read_drawings(JsonValue drawings, JsonValue puzzle, PuzzleBuilder& builder) {
  const bool are_cages = drawings.key() == "cage";
  bool may_be_rule = !drawings.is_array();
  for (const JsonValue drawing : drawings) {
    if (!(are_cages && read_cage_of_metadata(drawing, builder)))
      may_be_rule = may_be_rule || !is_picture(drawing, puzzle);
  }
  if (may_be_rule) builder.leave_unchecked(drawings.key());
}

/// In f-puzzles, a dot with an unusual value, such as a ratio of 3, extends the negative rule to
/// that value. The rule types cannot express that, so the rule is listed as unchecked.
void check_negative(JsonValue dots, int usual, const char* source, PuzzleBuilder& builder) {
  for (const JsonValue dot : dots) {
    if (is_set(dot["value"]) && dot["value"].integer() != usual) builder.leave_unchecked(source);
  }
}

void read_negatives(JsonValue puzzle, PuzzleBuilder& builder) {
  if (is_set(puzzle["nonconsecutive"]))
    check_negative(puzzle["difference"], 1, "nonconsecutive", builder);
  const JsonValue negatives = puzzle["negative"];
  if (is_set(negatives) && !negatives.is_array()) builder.leave_unchecked("negative");
  for (const JsonValue negative : negatives) {
    if (negative.raw() == "ratio") {
      builder.add_rule("negative", rule_types::kNegativeRatio);
      check_negative(puzzle["ratio"], 2, "negative", builder);
    } else if (negative.raw() == "xv") {
      builder.add_rule("negative", rule_types::kNegativeXv);
    } else {
      builder.leave_unchecked("negative");
    }
  }
}

}  // namespace

void read_fpuzzles(JsonValue puzzle, Record& record) {
  PuzzleBuilder builder(puzzle["grid"].size(), record);
  if (builder) read_grid(puzzle["grid"], builder, record);
  if (!builder) return;
  builder.info().title = text_of(puzzle["title"]);
  builder.info().author = text_of(puzzle["author"]);
  builder.info().description = text_of(puzzle["ruleset"]);
  const JsonValue solution = puzzle["solution"];
  Numbers values;
  for (const JsonValue value : solution) values.push_back(value.integer().value_or(0));
  solution.is_string() ? read_solution(solution.raw(), builder) : builder.store_solution(values);

  for (const JsonValue member : puzzle) {
    if (!is_set(member) || is_listed(member.key(), kNotRules) || member.key() == "negative")
      continue;
    if (is_listed(member.key(), kDrawings)) {
      read_drawings(member, puzzle, builder);
    } else if (!read_fpuzzles_constraint(member, builder)) {
      builder.leave_unchecked(member.key());
    }
  }
  read_negatives(puzzle, builder);
  builder.finish();
}

}  // namespace sudoku::detail
