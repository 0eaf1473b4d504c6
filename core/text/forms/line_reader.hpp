#pragma once

#include <vector>

#include "core/text/forms/form.hpp"

namespace sudoku::detail {

struct LineReading {
  Rows rows;
  /// How many of its words are not cells.
  int prose_words = 0;
  /// Numbers beside its rows were passed over.
  bool has_skipped_numbers = false;
  /// It starts with a label such as "Column 3:" or "Top-left box:", so its cells are no row.
  bool lists_column_or_box = false;
  bool is_too_deep = false;
};

/// Finds the rows in a line whose markup is gone, by offering each of its phrases to the row forms.
/// It remembers what earlier lines mean for the next row: an open bracket, a gap or a divider.
class LineReader {
 public:
  explicit LineReader(const Alphabet& alphabet) : alphabet_(alphabet) {}

  LineReading read(const Line& line);
  /// Accounts for a line with no cells.
  void add_gap();
  /// Forgets the earlier lines, as after a grid that was read elsewhere.
  void reset() { above_ = {}; }

  bool is_in_list() const { return above_.list != 0 || above_.depth != 0; }

 private:
  /// What the text since the last row has shown.
  struct Above {
    /// The innermost list, if it is still open.
    int list = 0;
    int depth = 0;
    int opened_lists = 0;
    int closed_lists = 0;
    int gap = 0;
    bool has_label = false;
    Divider divider = Divider::kNone;
  };

  void read_phrase(Phrase phrase, LineReading& reading);
  void follow_brackets(const Token& token);

  Alphabet alphabet_;
  std::vector<Token> tokens_;
  Above above_;
  int list_count_ = 0;
};

}  // namespace sudoku::detail
