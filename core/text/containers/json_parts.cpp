#include "core/text/containers/json_parts.hpp"

#include <algorithm>

#include "core/model/ascii.hpp"
#include "core/text/table/row.hpp"

namespace sudoku::detail {
namespace {

using Kind = JsonNode::Kind;

class PartFinder {
 public:
  explicit PartFinder(const JsonTree& tree) : tree_(tree) {}

  std::vector<std::string> find(int index, const std::string& name) {
    if (is_one_grid(index)) return {};
    add_children(index, name, 0);
    // In {"actual": null, "expected": …} the null may be the answer.
    if (!has_main_part_ && !parts_.empty())
      parts_.insert(parts_.end(), nulls_.begin(), nulls_.end());
    return parts_;
  }

 private:
  static constexpr std::size_t kMostParts = 20;

  /// Whether a container is one grid: as many rows as each has cells, or a square of cells.
  bool is_one_grid(int index) const {
    int count = 0;
    int most_digits = 0;
    tree_.for_each_child(index, [&](int child) {
      ++count;
      most_digits = std::max<int>(most_digits, std::ranges::count_if(tree_[child].text, is_digit));
      if (tree_[child].kind == Kind::kObject) most_digits = kMaxCells;
    });
    // Above 9×9 a cell may have two digits.
    const int most = std::max(count, kClassicSize) * (count > kClassicSize ? 2 : 1) + kRowSlack;
    return most_digits <= most && (tree_[index].kind == Kind::kArray || count >= kMinSize);
  }

  void add_children(int index, const std::string& name, int depth) {
    int position = 0;
    tree_.for_each_child(index, [&](int child) {
      if (parts_.size() >= kMostParts) return;
      const std::string_view key = tree_[child].key;
      const bool is_item = tree_[index].kind == Kind::kArray;
      add(child,
          message("{}.{}", {name, is_item ? message("{}", {position++})
                                          : clean_text({key, Quoting::kJson})}),
          depth);
    });
  }

  void add(int index, const std::string& name, int depth) {
    const JsonNode& node = tree_[index];
    if (node.is_container() && !is_one_grid(index)) {
      add_children(index, name, depth + 1);
      return;
    }
    const bool is_main = node.key == "content" || node.key == "text" || node.key == "cells";
    // An id such as a hash may have many digits too, but it has letters among them and no spaces.
    const auto digits = std::ranges::count_if(node.text, is_digit);
    const bool could_be_id = node.kind == Kind::kString && node.text.find(' ') == node.text.npos &&
                             std::ranges::any_of(node.text, is_letter) && digits < kClassicCells;
    const bool has_cells =
        digits >= kShortestGrid / 2 && node.text.size() >= kShortestGrid && !could_be_id;
    if (is_main || has_cells) {
      parts_.push_back(name);
      has_main_part_ = has_main_part_ || is_main;
    } else if (depth == 0 && nulls_.size() < kMostParts &&
               (tree_.field_of(index).is_null || node.key.empty())) {
      nulls_.push_back(name);
    }
  }

  const JsonTree& tree_;
  std::vector<std::string> parts_;
  /// The paths of top-level nulls, and of the items of a list that hold no grid.
  std::vector<std::string> nulls_;
  bool has_main_part_ = false;
};

}  // namespace

std::vector<std::string> list_parts(const JsonTree& tree, int index, const std::string& name) {
  return PartFinder(tree).find(index, name);
}

}  // namespace sudoku::detail
