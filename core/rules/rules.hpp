#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/model/box_shape.hpp"
#include "core/model/grid.hpp"
#include "core/model/message.hpp"
#include "core/rules/house.hpp"
#include "core/rules/primitives/constraint.hpp"
#include "core/rules/rule.hpp"

namespace sudoku::detail {

/// How the rules differ from rows, columns and boxes.
struct Variant {
  bool diagonals = false;
  /// For a jigsaw, each cell's region from 0, in place of boxes.
  std::vector<std::uint8_t> regions;
  std::vector<House> extra_houses;
  std::vector<Rule> rules;

  bool is_plain() const {
    return !diagonals && regions.empty() && extra_houses.empty() && rules.empty();
  }
};

/// All the rules of one puzzle: its houses, and its other rules with their constraints.
class Rules {
 public:
  /// `box` and the variant's houses must fit `size`. `box` is ignored where there are regions.
  Rules(int size, BoxShape box, const Variant& variant = {});

  /// Leaves out `variant.rules`, so that a program that calls only this links none of their code.
  static Rules houses_only(int size, BoxShape box, const Variant& variant);
  /// Rows, columns and boxes of the default shape, for a size that has one. Making the houses takes
  /// longer than checking a grid, so these are kept.
  static const Rules& usual(int size);

  /// Makes searches keep each cell that has pencil marks within them. Checks ignore them.
  void keep_within(std::span<const ValueSet> marks);

  /// Why the variant's rules cannot be used with this grid, or nothing if they can.
  const std::optional<Wording>& misfit() const { return misfit_; }
  /// Whether the misfit is that the rules are too many.
  bool is_too_large() const { return is_too_large_; }

  int size() const { return size_; }
  /// None for a jigsaw.
  BoxShape box() const { return box_; }
  /// 9×9 with 3×3 boxes and nothing else, which has tuned paths.
  bool is_classic() const { return is_classic_; }

  /// The rows, the columns, the boxes or regions, the diagonals, then the extra houses.
  std::span<const House> houses() const { return houses_; }
  /// `type` is kRow, kColumn or kBox, here and in `house_of`. In a jigsaw, kBox gives the regions.
  std::span<const House> houses(HouseType type) const;
  const House& house_of(Cell cell, HouseType type) const;

  /// The variant's rules, with each cell as an index and each usual number filled in.
  std::span<const Rule> list() const { return list_; }
  /// In the order of their rules.
  std::span<const Constraint> constraints() const { return constraints_; }

 private:
  Rules() = default;
  void add_houses(const Variant& variant);
  void add_rules(std::span<const Rule> rules);

  int size_ = 0;
  BoxShape box_;
  bool is_classic_ = false;
  bool is_too_large_ = false;
  std::vector<House> houses_;
  std::vector<std::uint8_t> regions_;
  std::vector<Rule> list_;
  std::vector<Constraint> constraints_;
  std::optional<Wording> misfit_;
};

}  // namespace sudoku::detail
