#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/rules/option_error.hpp"
#include "core/rules/rules.hpp"
#include "core/text/records/read_options.hpp"
#include "core/text/records/record.hpp"

namespace sudoku::detail {

/// What the caller asks for: how to read grids, and the rules to hold them to.
///
/// A setter that is given something wrong in itself, or at odds with an earlier setting, leaves a
/// sentence in `problem`. Extra houses go last, when the size is known if it ever will be.
class Options {
 public:
  void set_size(int size);
  void set_box(BoxShape box);
  void set_alphabet(std::span<const char32_t> symbols);
  void set_diagonals() { change_variant().diagonals = true; }
  /// A label for each cell, numbered from 0 in order of first appearance.
  void set_regions(std::span<const int> labels);
  void add_extra_house(std::span<const int> cells);
  /// A JSON array of rules.
  void add_rules(std::string_view json);
  FieldNames& fields() { return reading_.fields; }
  /// Of a pair, the puzzle is taken.
  void set_puzzle(Record puzzle);

  const OptionError& problem() const { return problem_; }
  const ReadOptions& reading() const { return reading_; }

  /// Whether a 9×9 written in digits is judged by the classic rules and nothing else.
  bool is_classic() const;

  /// Gives a record its puzzle and box shape, and returns its rules, which last until the next
  /// call. Returns null for a record that is unreadable, or that becomes so as it does not fit.
  const Rules* apply(Record& record);

 private:
  Variant& change_variant();
  void reject(const char* pattern, std::initializer_list<MessagePart> parts = {});
  void imply_size(int size, const char* option);
  void check_fit(Record& record) const;
  bool use_rules_of(Record& record);
  void note_other_box_shapes(Record& record) const;

  ReadOptions reading_;
  BoxShape box_;
  Variant variant_;
  /// The smallest size that holds every extra house.
  int least_size_ = kMinSize;
  std::optional<Record> puzzle_;
  OptionError problem_;
  std::optional<Rules> last_rules_;
  /// What those were made with, beside the options.
  std::shared_ptr<const PuzzleInfo> last_info_;
};

}  // namespace sudoku::detail
