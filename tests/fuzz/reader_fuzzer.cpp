// Holds the reader's entry points equal on any input. The first byte picks options and a chunk
// size.

#include <cstdio>
#include <cstdlib>

#include "core/text/reader/any_grid.hpp"
#include "core/text/reader/parser.hpp"
#include "core/text/writer/format.hpp"
#include "tests/core/support/records.hpp"

namespace sudoku::detail::test {
namespace {

void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "Broken: %s\n", claim);
  std::abort();
}

void require_same(const std::vector<std::string>& actual, const std::vector<std::string>& expected,
                  const char* claim) {
  const auto [got, wanted] = std::ranges::mismatch(actual, expected);
  if (got != actual.end()) std::fprintf(stderr, "Got: %s\n", got->c_str());
  if (wanted != expected.end()) std::fprintf(stderr, "Expected: %s\n", wanted->c_str());
  require(actual == expected, claim);
}

Options options_for(int choice) {
  Options options;
  if (choice == 3) options.fields.answer = "response";
  if (choice == 4) options.fields = {"a.puzzle", "b.0.text", "key"};
  if (choice == 5) options.size = kClassicSize;
  if (choice == 6) options.alphabet = "0123456789ABCDEF";
  if (choice == 7) options.diagonals = true;
  return options;
}

void check_record(const Record& record, int choice) {
  if (const auto& error = record.error) {
    require(error->place.line > 0 && error->place.column > 0, "an error has a place");
    require(std::ranges::none_of(error->message, [](std::uint8_t c) { return is_binary(c); }),
            "a message has no control character");
    return;
  }
  require(record.grid.size >= kMinSize && record.grid.size <= kMaxSize &&
              std::ranges::max(record.grid.cells()) <= record.grid.size,
          "a grid is in range");
  const std::string text = format(record.grid, record.box, static_cast<Style>(choice % 3), {});
  const Record again = read_single(as_bytes(text), {});
  require(!again.error && again.grid == record.grid, "a formatted grid reads back");
}

/// Each line of the text as an element of an array.
void read_as_array(Bytes text, const ReadOptions& options) {
  Array array;
  for (std::string_view rest = as_text(text); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    array.elements.push_back({std::string(line)});
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  const Record record = read_grid(array, options);
  require(record.error || std::ranges::max(record.grid.cells()) <= record.grid.size,
          "an array's grid is in range");
}

void fuzz(int choice, Bytes text) {
  using Reports = CheckOptions::Reports;
  const CheckOptions options{.options = options_for(choice % 8),
                             .reports = choice % 16 < 8 ? Reports::kFailures : Reports::kAll};
  const ReadOptions reading = Judge(options.options).settings().reading();
  const std::vector<Record> records = read_slowly(text, reading);
  require(!records.empty(), "every text has a record");
  for (const Record& record : records) check_record(record, choice);

  const std::size_t chunk_size = choice < 128 ? text.size() + 1 : 1 + (choice - 128) * 3;
  require_same(details_of(read_in_chunks(text, chunk_size, reading)), details_of(records),
               "neither chunks nor the tuned paths change a record");
  require_same(check_in_chunks(as_text(text), text.size() + 1, options),
               check_slowly(records, options), "the tuned check changes no verdict");
  const Record single = read_single(text, reading);
  require(
      records.size() == 1 ? summary_of(single) == summary_of(records[0]) : single.error.has_value(),
      "the fast path for one grid reads the same");
  read_as_array(text, reading);
}

}  // namespace
}  // namespace sudoku::detail::test

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size > 0) sudoku::detail::test::fuzz(data[0], {data + 1, size - 1});
  return 0;
}
