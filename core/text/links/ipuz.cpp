// A Sudoku in ipuz, the open format for puzzles. Its kinds, zones and cages are its rules.

#include "core/text/decoding/decoder.hpp"
#include "core/text/links/links.hpp"
#include "core/text/links/puzzle_builder.hpp"

namespace sudoku::detail {
namespace {

constexpr int kUnknown = -1;

class IpuzReader {
 public:
  IpuzReader(JsonValue file, Record& record)
      : file_(file), record_(record), builder_(rows_of(file).size(), record) {}

  void read() {
    if (!builder_) return;
    read_charset();
    read_cells();
    if (!builder_) return;
    builder_.info().title = text_of(file_["title"]);
    builder_.info().author = text_of(file_["author"]);
    builder_.info().description = text_of(file_[file_["intro"] ? "intro" : "notes"]);
    for (const JsonValue kind : file_["kind"]) read_kind(text_of(kind));
    if (file_["kind"].is_string()) read_kind(text_of(file_["kind"]));
    list_extensions();
    find_origin();
    read_zones();
    for (const JsonValue cage : file_["cages"]) read_cage(cage);
    if (!is_set(file_["cages"]) && (is_killer_ || is_calcudoku_)) builder_.leave_unchecked("cages");
    builder_.finish();
  }

 private:
  static JsonValue rows_of(JsonValue file) { return file[file["puzzle"] ? "puzzle" : "solution"]; }

  void read_charset() {
    const std::string charset = text_of(file_["charset"]);
    Alphabet& alphabet = record_.alphabet;
    for (std::string_view rest = charset; !rest.empty() && alphabet.size < kMaxSize;) {
      alphabet.symbols[alphabet.size++] = take_character(rest);
    }
    if (alphabet.size != builder_.size() || std::string_view("123456789").starts_with(charset))
      alphabet = {};
  }

  /// A cell is its value, or an object that holds it under `key`. Several guesses are none.
  int value_of(JsonValue cell, std::string_view key) {
    // A style may draw a sign between cells, such as greater-than, so it may be a rule.
    if (is_set(cell["style"]) && key == "given") builder_.leave_unchecked("style");
    if (cell.is_object()) cell = cell[cell[key] ? key : "value"];
    const std::string text = cell.is_string() ? text_of(cell) : std::string(cell.raw());
    std::string_view rest = text;
    const Value value = rest.empty() ? kEmpty : record_.alphabet.value_of(take_character(rest));
    if (value != kEmpty && rest.empty() && cell.is_string()) return value;
    const bool is_empty = !is_set(cell) || cell.is_array() || cell.raw() == file_["empty"].raw();
    return is_empty ? 0 : cell.integer().value_or(kUnknown);
  }

  /// The values of the grid under `name`, row by row. Empty if the file has no such grid.
  Numbers values_of(const char* name, const char* key) {
    Numbers values;
    for (const JsonValue row : file_[name]) {
      if (row.size() != builder_.size() || file_[name].size() != builder_.size()) {
        record_.refuse(ErrorCode::kRowLength, record_.start,
                       "The file's \"{field}\" is not a square of {expected} rows.",
                       {name, builder_.size()});
        return {};
      }
      for (const JsonValue cell : row) values.push_back(value_of(cell, key));
    }
    return values;
  }

  /// The grid is what the player saved, or else the solution.
  void read_cells() {
    const Numbers givens = values_of("puzzle", "given");
    const Numbers saved = values_of("saved", "guess");
    const Numbers solution = values_of("solution", "value");
    for (Cell cell = 0; cell < std::ssize(givens); ++cell)
      builder_.set_cell(cell, givens[cell], true);
    const Numbers& entries = saved.empty() ? solution : saved;
    for (Cell cell = 0; cell < std::ssize(entries); ++cell) {
      if (entries[cell] != 0) builder_.set_cell(cell, entries[cell], false);
    }
    // The solution is stored only beside a saved game. Otherwise it is the grid that is being
    // checked, and comparing it with itself would prove nothing.
    if (!saved.empty()) {
      builder_.store_solution(solution);
    } else if (!solution.empty()) {
      record_.note(NoteCode::kSolutionAsGrid,
                   "The file has no saved game, so its solution is the grid.");
    }
  }

  void read_kind(std::string_view kind) {
    kind = kind.substr(0, kind.find('#'));
    kind.remove_prefix(kind.rfind('/') + 1);
    if (kind == "diagonalsudoku") {
      builder_.add_diagonal(true);
      builder_.add_diagonal(false);
    } else if (kind == "hypersudoku") {
      builder_.add_windows();
      is_hyper_ = true;
    } else if (kind == "killersudoku") {
      is_killer_ = true;
    } else if (kind == "calcudoku") {
      is_calcudoku_ = true;
    } else if (kind == "jigsawsudoku") {
      is_jigsaw_ = true;
    } else if (kind == "latinsquare") {
      is_latin_square_ = true;
    } else if (kind != "sudoku" && kind != "wordoku") {
      builder_.leave_unchecked(kind);
    }
  }

  /// An extension that is a list or an object may hold rules. A lone value is some setting.
  void list_extensions() {
    for (const JsonValue member : file_) {
      const bool is_known =
          is_listed(member.key(),
                    " kind puzzle saved solution zones cages styles checksum dimensions volatile ");
      if (member.size() > 0 && !is_known) builder_.leave_unchecked(member.key());
    }
  }

  /// Programs disagree on whether places count from 0 or from 1, so the file must show which.
  void find_origin() {
    int lowest = INT32_MAX;
    int highest = 0;
    const auto add = [&](JsonValue numbers) {
      for (const JsonValue number : numbers) {
        lowest = std::min(lowest, number.integer().value_or(0));
        highest = std::max(highest, number.integer().value_or(0));
      }
    };
    for (const char* const name : {"zones", "cages"}) {
      for (const JsonValue group : file_[name]) {
        add(group["rect"]);
        for (const JsonValue place : group["cells"]) add(place);
      }
    }
    // The first window of a hyper Sudoku is one cell in.
    origin_ = lowest == 0                  ? 0
              : highest == builder_.size() ? 1
              : is_hyper_ && lowest <= 2   ? lowest - 1
                                           : kUnknown;
  }

  /// A place is `[column, row]`, and a `rect` is two of them.
  Numbers cells_of(JsonValue group) const {
    Numbers cells;
    const auto add = [&](JsonValue corners) {
      Numbers at;
      for (const JsonValue number : corners)
        at.push_back(number.integer().value_or(kUnknown) - origin_);
      const auto is_outside = [&](int number) { return number < 0 || number >= builder_.size(); };
      if (origin_ == kUnknown || (at.size() != 2 && at.size() != 4) ||
          std::ranges::any_of(at, is_outside) || cells.size() > kMaxCells) {
        return cells.push_back(kNoCell);
      }
      for (int row = at[1]; row <= at.back(); ++row) {
        for (int column = at[0]; column <= at[at.size() - 2]; ++column)
          cells.push_back(row * builder_.size() + column);
      }
    };
    if (group["rect"]) add(group["rect"]);
    for (const JsonValue place : group["cells"]) add(place);
    return cells;
  }

  void read_zones() {
    const bool has_boxes =
        record_.box && file_["boxes"].raw() != "false" && !is_jigsaw_ && !is_latin_square_;
    // Without boxes, the zones that share no cell are the regions.
    Numbers labels(record_.grid.cell_count(), kUnknown);
    int region_count = 0;
    const auto is_free = [&](Cell cell) { return cell != kNoCell && labels[cell] == kUnknown; };
    for (const JsonValue zone : file_["zones"]) {
      const Numbers cells = cells_of(zone);
      const auto has_these_cells = [&](const Rule& rule) {
        return std::ranges::is_permutation(rule.cells, cells);
      };
      if (std::ssize(cells) > builder_.size()) {
        builder_.leave_unchecked("zones");
      } else if (std::ranges::any_of(builder_.info().rules, has_these_cells)) {
        continue;
      } else if (!has_boxes && !cells.empty() && std::ranges::all_of(cells, is_free)) {
        for (const Cell cell : cells) labels[cell] = region_count;
        ++region_count;
      } else {
        builder_.add_rule("zones", rule_types::kHouse, cells);
      }
    }
    if (!has_boxes) builder_.set_regions(labels);
    if (is_jigsaw_ && !builder_.has_areas()) builder_.leave_unchecked("zones");
  }

  void read_cage(JsonValue cage) {
    const JsonValue sign = cage["operator"];
    const bool is_sum = sign ? sign.raw() == "+" : !is_calcudoku_;
    if (!is_sum) return builder_.leave_unchecked("cages");
    builder_.add_rule("cages", is_calcudoku_ ? rule_types::kSum : rule_types::kCage, cells_of(cage),
                      {cage["value"].integer().value_or(kUnknown)});
  }

  JsonValue file_;
  Record& record_;
  PuzzleBuilder builder_;
  int origin_ = kUnknown;
  bool is_hyper_ = false;
  bool is_killer_ = false;
  bool is_calcudoku_ = false;
  bool is_jigsaw_ = false;
  bool is_latin_square_ = false;
};

}  // namespace

void read_ipuz(JsonValue puzzle, Record& record) { IpuzReader(puzzle, record).read(); }

}  // namespace sudoku::detail
