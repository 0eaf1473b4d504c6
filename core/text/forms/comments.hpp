#pragma once

#include "core/text/decoding/line.hpp"

namespace sudoku::detail {

/// Strips what follows `#` or `//`, and what stands in `/* */` or `<!-- -->`, line after line.
class Comments {
 public:
  /// With kNoGrid, a comment ends with its line, and one that could be a row or a grid is left.
  enum class Hide : bool { kAll, kNoGrid };

  explicit Comments(Hide hide = Hide::kAll) : hide_(hide) {}

  /// Returns whether the line had a comment.
  bool strip(Line& line);

  /// Whether a comment goes on into the next line.
  bool is_open() const { return closer_ != nullptr; }
  void close() { closer_ = nullptr; }
  /// Where the comment that is still open starts.
  Place start() const { return start_; }

 private:
  /// Where the comment that starts at `index` ends, or 0 if none does.
  std::size_t find_comment(const Line& line, std::size_t index);
  std::size_t find_closer(const Line& line, std::size_t from);

  Hide hide_;
  const char* closer_ = nullptr;
  Place start_;
};

}  // namespace sudoku::detail
