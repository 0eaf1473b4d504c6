#pragma once

// The tuned path for rows of JSON that are all written alike. What stands between the values of one
// row is kept, and the next row is only compared with that:
//
//   row        {"id": 17, "answer": "5346…"}
//   template   {"id": ▯, "answer": "▯"}

#include <string>
#include <vector>

#include "core/text/syntax/json_tree.hpp"

namespace sudoku::detail {

class JsonTemplate {
 public:
  /// Makes the template from a whole row and its fields. A row with lists or line breaks gives
  /// none.
  void learn(const JsonTree& row, Fields fields);
  void forget() { fields_.clear(); }

  /// Reads the row at `at`, and returns its end, or null if it does not fit.
  const char* read(const char* at, const char* end);
  Fields fields() const { return fields_; }

 private:
  /// The text before a value, or after the last.
  struct Gap {
    int offset = 0;
    int length = 0;
    bool opens_string = false;
  };

  bool skip(const Gap& gap, const char*& at, const char* end) const;

  /// The text of the row that the template was made from, without its values.
  std::vector<char> text_;
  std::vector<Gap> gaps_;
  std::vector<Field> fields_;
};

}  // namespace sudoku::detail
