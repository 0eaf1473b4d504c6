#pragma once

#include <cstdint>
#include <vector>

#include "core/text/characters.hpp"

namespace sudoku {

struct Line {
  enum class Fault : std::uint8_t { kNone, kTooLong, kBinary };

  int number = 1;
  /// Folded, without its ending. A faulty line stops at the fault.
  std::vector<char32_t> characters;
  Fault fault = Fault::kNone;

  Text text() const { return {characters.data(), characters.size()}; }
};

/// Stage 2: characters to lines, with any line ending.
class LineSplitter {
 public:
  /// Returns true if the character ends `line()`. Call `start_next` before adding more.
  bool add(char32_t character);
  void start_next();

  const Line& line() const { return line_; }

  bool is_at_line_start() const {
    return line_.characters.empty() && line_.fault == Line::Fault::kNone && !after_return_;
  }
  /// Accounts for whole lines that were read elsewhere.
  void skip_lines(int count) { line_.number += count; }

 private:
  Line line_;
  bool after_return_ = false;
};

}  // namespace sudoku
