// A game as SadMan Sudoku saves it, in sections. The state is the answer to the puzzle:
//
//   [Puzzle]
//   53..7....
//   …
//   [State]
//   534.7....

#include <algorithm>
#include <utility>

#include "core/text/containers/container.hpp"
#include "core/text/decoding/characters.hpp"

namespace sudoku::detail {
namespace {

/// Whether a line is `[name]`, or with no name, the head of any section.
bool is_section(std::string_view line, std::string_view name = {}) {
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  line = trimmed(line);
  if (line.size() < 4 || !line.starts_with('[') || !line.ends_with(']')) return false;
  line = line.substr(1, line.size() - 2);
  if (name.empty()) return std::ranges::all_of(line, is_letter);
  return std::ranges::equal(line, name, {}, [](char c) { return static_cast<char>(to_lower(c)); });
}

/// Where the parts of a game are, counted from its start.
struct Game {
  struct Part {
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  Part puzzle;
  Part state;
  std::size_t length = 0;
};

/// Finds the sections of a game, which runs to the next `[Puzzle]` or to the end of the text.
/// Returns nothing if it needs more input.
std::optional<Game> find_game(const Window& window) {
  Game game;
  Game::Part* open = nullptr;
  for (const char* at = window.begin(); at != window.end() || window.may_grow;) {
    const char* const next = find_next_line(at, window);
    if (next == nullptr) return window.may_grow ? std::nullopt : std::optional(Game{});
    const std::string_view line(at, next);
    if (is_section(line, "puzzle") && at != window.begin()) break;
    game.length = next - window.begin();
    if (is_section(line)) {
      open = is_section(line, "puzzle")  ? &game.puzzle
             : is_section(line, "state") ? &game.state
                                         : nullptr;
      if (open != nullptr) open->begin = game.length;
    }
    if (open != nullptr) open->end = game.length;
    at = next;
  }
  return game;
}

class SavedGame final : public Container {
 public:
  SavedGame(const Game& game, FieldReader& reader) : game_(game), reader_(reader) {}

  Progress read(Input& input, Record& record) override {
    if (game_.length == 0) return Progress::kEnded;
    const Record puzzle = read_part(game_.puzzle, input);
    record = read_part(game_.state, input);
    record.take_puzzle(puzzle);
    record.start = puzzle.start;
    record.skipped_line = input.place().line;
    input.skip(std::exchange(game_.length, 0));
    return Progress::kRecord;
  }

 private:
  Record read_part(Game::Part part, const Input& input) {
    const Field field{input.text().substr(part.begin, part.end - part.begin)};
    const Place start = input.place_of(field.raw.data());
    std::vector<Record> grids = reader_.read_all(field.raw);
    if (grids.empty())
      grids.emplace_back().refuse(ErrorCode::kMissingGrid, {1, 1}, "This section has no grid.");
    Record& record = grids[0];
    if (grids.size() > 1)
      record.refuse(ErrorCode::kSeveralRecords, grids[1].start,
                    "This section has more than one grid.");
    if (record.error) record.error->place = input.place_of(field.locate(record.error->place));
    record.start = start;
    return std::move(record);
  }

  Game game_;
  FieldReader& reader_;
};

}  // namespace

Opening open_saved_game(const Offer& offer) {
  constexpr std::size_t kLongestHead = 32;
  const Window head(offer.input, kLongestHead);
  const char* const end = find_line_end(head.begin(), head.end());
  if (end == head.end() && head.may_grow) return {.needs_more = true};
  if (!is_section({head.begin(), end}, "puzzle")) return {};
  const std::optional<Game> game = find_game(Window(offer.input, kMaxLineLength));
  if (!game) return {.needs_more = true};
  if (game->state.end == 0) return {};
  return {std::make_unique<SavedGame>(*game, offer.fields)};
}

}  // namespace sudoku::detail
