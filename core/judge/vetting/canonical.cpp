// There are 3,359,232 ways to move the lines of a grid. Each line first gets a colour that no
// disguise changes, and only the ways that sort the lines by colour are tried: for most puzzles
// two. Of those, the one that reads lowest wins. Colours only save work, so two that collide cost
// time and never the right answer.

#include "core/judge/vetting/canonical.hpp"

namespace sudoku::detail {
namespace {

constexpr int kSide = kClassicSize;
constexpr int kBand = 3;
/// The rows, and then the columns.
constexpr int kLines = 2 * kSide;
constexpr int kColourRounds = 3;

using Colour = std::uint32_t;
/// For each digit its new name, or 0. The first is how many have one.
using Names = std::array<Value, kSide + 1>;

Colour mix(Colour a, Colour b) {
  const Colour product = (a * 0x9E3779B1U + b + 1) * 0x85EBCA6BU;
  return product ^ (product >> 15);
}

class Search {
 public:
  explicit Search(const Grid& grid) : grid_(grid) {
    colour_lines();
    for (const bool is_transposed : {false, true}) {
      is_transposed_ = is_transposed;
      place(0, 0, {});
    }
  }

  const Grid& best() const { return best_; }

 private:
  Colour colour_of_band(int line) const {
    const int first = line - line % kBand;
    return colours_[first] + colours_[first + 1] + colours_[first + 2];
  }

  /// In each round a line, or a digit, takes in the colours of all that its givens touch.
  void colour_lines() {
    std::array<Colour, kSide + 1> digits{};
    for (int round = 0; round < kColourRounds; ++round) {
      std::array<Colour, kLines> lines{};
      std::array<Colour, kSide + 1> next_digits{};
      for (Cell cell = 0; cell < kClassicCells; ++cell) {
        const Value digit = grid_[cell];
        if (digit == kEmpty) continue;
        const int row = cell / kSide;
        const int column = kSide + cell % kSide;
        const Colour across = mix(colours_[row], colour_of_band(row));
        const Colour down = mix(colours_[column], colour_of_band(column));
        lines[row] += mix(mix(across, down), digits[digit]);
        lines[column] += mix(mix(down, across), digits[digit]);
        next_digits[digit] += mix(across + down, digits[digit]);
        filled_lines_ |= 1U << row | 1U << column;
      }
      colours_ = lines;
      digits = next_digits;
    }
  }

  /// Fills the nine places for columns and then those for rows. `used` has a bit for each line.
  void place(int slot, unsigned used, const Names& names) {
    if (slot == kLines) return;
    const bool starts_band = slot % kBand == 0;
    const int side = (slot < kSide) == is_transposed_ ? 0 : kSide;
    const int first = starts_band ? side : order_[slot - 1] / kBand * kBand;
    const int end = first + (starts_band ? kSide : kBand);
    const auto rank_of = [&](int line) {
      return (used >> line & 1) != 0
                 ? UINT64_MAX
                 : std::uint64_t{colour_of_band(line) >> 1} << 32 | colours_[line];
    };
    std::uint64_t lowest = UINT64_MAX;
    for (int line = first; line < end; ++line) lowest = std::min(lowest, rank_of(line));

    int band_of_empty = -1;
    for (int line = first; line < end; ++line) {
      if (rank_of(line) != lowest) continue;
      // The empty lines of a band are all alike.
      if ((filled_lines_ >> line & 1) == 0) {
        if (band_of_empty == line / kBand) continue;
        band_of_empty = line / kBand;
      }
      order_[slot] = line;
      Names next = names;
      if (slot < kSide || write_row(slot - kSide, next)) place(slot + 1, used | 1U << line, next);
    }
  }

  /// Names the digits as they first appear. Returns false if the row reads higher than the best.
  bool write_row(int row, Names& names) {
    const int from = order_[kSide + row];
    for (int column = 0; column < kSide; ++column) {
      const auto [across, down] = std::minmax(from, order_[column]);
      const Value digit = grid_[across * kSide + down - kSide];
      if (digit != kEmpty && names[digit] == 0) names[digit] = ++names[0];
      const Value name = digit == kEmpty ? kEmpty : names[digit];
      const Cell cell = row * kSide + column;
      if (cell < settled_ && name > best_[cell]) return false;
      if (cell < settled_ && name == best_[cell]) continue;
      best_[cell] = name;
      settled_ = cell + 1;
    }
    return true;
  }

  const Grid& grid_;
  std::array<Colour, kLines> colours_{};
  unsigned filled_lines_ = 0;
  bool is_transposed_ = false;
  std::array<int, kLines> order_{};
  Grid best_{.size = kSide};
  /// How many cells of `best_` count.
  int settled_ = 0;
};

}  // namespace

Grid canonical_form(const Grid& grid) { return Search(grid).best(); }

}  // namespace sudoku::detail
