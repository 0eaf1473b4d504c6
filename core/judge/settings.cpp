#include "core/judge/settings.hpp"

#include <algorithm>

#include "core/build.hpp"
#include "core/text/decoding/characters.hpp"
#include "core/text/links/rule_list.hpp"

namespace sudoku::detail {

Variant& Options::change_variant() {
  last_rules_.reset();
  return variant_;
}

void Options::reject(const char* pattern, std::initializer_list<MessagePart> parts) {
  if (!problem_) problem_.message = message(pattern, parts);
}

void Options::imply_size(int size, const char* option) {
  if (size < kMinSize || size > kMaxSize) {
    reject("The {} option gives a size of {}; sizes run from 4 to 25.", {option, size});
  } else if (reading_.size != 0 && reading_.size != size) {
    reject("The {} option gives a size of {}, but another gives {}.",
           {option, size, reading_.size});
  } else {
    reading_.size = size;
  }
}

void Options::set_size(int size) { imply_size(size, "size"); }

void Options::set_box(BoxShape box) {
  if (!box.is_possible()) {
    reject("The box option is {}×{}; a box is at least 2×2 and has at most 25 cells.",
           {box.rows, box.columns});
    return;
  }
  imply_size(box.size(), "box");
  box_ = box;
}

void Options::set_alphabet(std::span<const char32_t> symbols) {
  imply_size(static_cast<int>(symbols.size()), "alphabet");
  if (problem_) return;
  Alphabet& alphabet = reading_.alphabet;
  for (const char32_t written : symbols) {
    const char32_t symbol = kIsSmallBuild ? written : fold(written);
    if (!can_be_symbol(symbol)) {
      reject("The alphabet option holds {}, which has another meaning in a grid.",
             {quoted(written)});
    } else if (std::ranges::count(alphabet.symbols, symbol) != 0) {
      reject("The alphabet option holds {} twice.", {quoted(written)});
    }
    alphabet.symbols[alphabet.size++] = symbol;
  }
}

void Options::set_regions(std::span<const int> labels) {
  const int count = static_cast<int>(labels.size());
  const int size = size_for_cells(count);
  if (size == 0) {
    reject("The regions option has {} label{s}; it needs one for each cell of a grid.", {count});
    return;
  }
  imply_size(size, "regions");
  for (int region = 0; region < size; ++region) {
    const int length = static_cast<int>(std::ranges::count(labels, region));
    if (length == size) continue;
    reject("Region {} of the regions option has {} cell{s}; it needs {}.",
           {region + 1, length, size});
  }
  change_variant().regions.assign(labels.begin(), labels.end());
}

void Options::add_extra_house(std::span<const int> cells) {
  const int number = static_cast<int>(variant_.extra_houses.size()) + 1;
  const int size = reading_.size != 0 ? reading_.size : kMaxSize;
  const int length = static_cast<int>(cells.size());
  if (length < 2 || length > size) {
    reject("Extra house {} has {} cell{s}; it needs 2 to {}.", {number, length, size});
    return;
  }
  House house;
  least_size_ = std::max(least_size_, length);
  for (const Cell cell : cells) {
    if (cell < 0 || cell >= size * size) {
      reject("Extra house {} holds cell {}; cells run from 0 to {}.",
             {number, cell, size * size - 1});
      return;
    }
    if (std::ranges::count(cells, cell) > 1) {
      reject("Extra house {} holds cell {} twice.", {number, cell});
    }
    while (cell >= least_size_ * least_size_) ++least_size_;
    house.add(cell);
  }
  change_variant().extra_houses.push_back(house);
}

void Options::add_rules(std::string_view json) {
  JsonTree tree;
  if (!problem_) problem_ = read_rules(JsonValue::parse(json, tree), change_variant().rules);
}

void Options::set_puzzle(Record puzzle) {
  if (puzzle.puzzle) puzzle.grid = *puzzle.puzzle;
  if (puzzle.puzzle_box) puzzle.box = puzzle.puzzle_box;
  check_fit(puzzle);
  if (puzzle.error) {
    puzzle.error->in_puzzle = true;
    puzzle.error->prepend("In the puzzle: ");
  } else {
    reading_.size = puzzle.grid.size;
  }
  // Its notes would be taken for the grid's.
  std::erase_if(puzzle.notes, [](const Note& note) { return note.code != NoteCode::kUnreadLink; });
  puzzle_ = std::move(puzzle);
}

bool Options::is_classic() const {
  return reading_.allows_plain_text() && variant_.is_plain() && !puzzle_;
}

}  // namespace sudoku::detail
