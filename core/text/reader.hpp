#pragma once

// Text to records, in stages:
//
//   bytes → Decoder → characters → LineSplitter → lines → tokenize → tokens → Scanner → runs
//         → Block (layout, tables) → rows → read_rows → grids → Pairing → records

#include <vector>

#include "core/record.hpp"
#include "core/text/block.hpp"
#include "core/text/decoder.hpp"
#include "core/text/lines.hpp"
#include "core/text/pairing.hpp"
#include "core/text/read_options.hpp"
#include "core/text/scanner.hpp"

namespace sudoku {

/// Reads a text of any length, chunk by chunk, in bounded memory. Where the chunks are cut makes no
/// difference. Every text has at least one record.
class Reader {
 public:
  explicit Reader(const ReadOptions& options) : scanner_(options.alphabet), block_(options) {}

  /// Appends the records that are known once `bytes` is read.
  void read(Bytes bytes, std::vector<Record>& out);
  /// Reads about one line of `bytes`, and returns how many that was.
  std::size_t read_to_line_end(Bytes bytes, std::vector<Record>& out);
  void finish(std::vector<Record>& out);

  /// If no earlier line can bear on the next, gives up the records that wait and returns true. The
  /// caller may then read lines of whole grids itself, and account for them with `skip_lines`.
  bool settle(std::vector<Record>& out);
  void skip_lines(int count) {
    lines_.skip_lines(count);
    scanner_.skip_grids();
  }
  int line_number() const { return lines_.line().number; }
  /// Whether the next record is owed a note of skipped text.
  bool has_skipped_text() const { return block_.has_skipped_text(); }
  Columns header() const { return scanner_.header(); }

 private:
  void read_characters();
  void read_line(const Line& line);
  void refuse_line(const Line& line);

  Decoder decoder_;
  std::vector<char32_t> characters_;
  LineSplitter lines_;
  Scanner scanner_;
  Block block_;
  Pairing pairing_;
  bool has_text_ = false;
  /// The text began as a binary file, and no line of cells has shown otherwise.
  bool is_binary_ = false;
};

}  // namespace sudoku
