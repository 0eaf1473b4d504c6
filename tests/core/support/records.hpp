#pragma once

// The reader and the checker, driven in chunks, with what they find as text that is easy to
// compare. The reader's fuzzer uses these too, so they are all in this header.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/bulk/checker.hpp"
#include "core/text/parser.hpp"

namespace sudoku::test {

inline Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::vector<Record> read_in_chunks(Bytes text, std::size_t chunk_size,
                                          const ReadOptions& options = {}) {
  std::vector<Record> records;
  Reader reader(options);
  for (std::size_t start = 0; start < text.size(); start += chunk_size) {
    reader.read(text.subspan(start, std::min(chunk_size, text.size() - start)), records);
  }
  reader.finish(records);
  return records;
}

/// Its error's code and place, or a letter for each cell of its puzzle and its grid.
inline std::string summary_of(const Record& record) {
  if (const auto& error = record.error) {
    return message("{} at {}:{}", {name_of(error->code), error->place.line, error->place.column});
  }
  std::string summary;
  for (const Grid* grid : {record.givens(), &record.grid}) {
    if (grid == nullptr) continue;
    if (!summary.empty()) summary += ',';
    for (const Value value : grid->cells()) summary += ".123456789ABCDEFGHIJKLMNOP"[value];
  }
  return summary;
}

inline std::vector<std::string> summaries_of(const std::vector<Record>& records) {
  std::vector<std::string> summaries(records.size());
  std::ranges::transform(records, summaries.begin(), summary_of);
  return summaries;
}

/// With their lines and notes.
inline std::vector<std::string> details_of(const std::vector<Record>& records) {
  std::vector<std::string> details = summaries_of(records);
  for (std::size_t i = 0; i < records.size(); ++i) {
    details[i] += message(" from {}:{}", {records[i].start.line, records[i].start.column});
    for (const Note& note : records[i].notes) details[i] += note.message;
  }
  return details;
}

inline std::vector<std::string> parse_all(Bytes text, const ReadOptions& options = {}) {
  std::vector<Record> all;
  TextParser parser(text, options);
  for (bool has_more = true; has_more;) {
    std::vector<Record> some;
    has_more = parser.read_some(some);
    all.insert(all.end(), some.begin(), some.end());
  }
  return details_of(all);
}

struct Reports final : Checker::Listener {
  void on_pass(int /*index*/, int line, RecordStatus status) override {
    lines.push_back(message("{}: {}", {line, name_of(status)}));
  }
  void on_failure(int index, const Verdict& verdict, const Record& record) override {
    on_pass(index, record.start.line, verdict.status);
    lines.back() += message(" {} {}", {describe(verdict, record), summary_of(record)});
  }

  std::vector<std::string> lines;
};

inline std::vector<std::string> check_in_chunks(Bytes text, std::size_t chunk_size,
                                                const Options& options = {},
                                                Checker::Settings settings = {}) {
  settings.reports_passes = settings.reports_failures = true;
  Checker checker(options, settings);
  Reports reports;
  while (!text.empty()) {
    text = text.subspan(
        checker.step(text.first(std::min(chunk_size, text.size())), reports).bytes_read);
  }
  checker.finish();
  while (checker.has_work()) checker.step({}, reports);
  return reports.lines;
}

/// What `check_in_chunks` must give, found without the fast path.
inline std::vector<std::string> check_slowly(std::vector<Record> records, Options options = {}) {
  Reports reports;
  for (Record& record : records) {
    const Rules* rules = options.apply(record);
    const Verdict verdict = rules != nullptr ? judge(record, *rules) : Verdict{};
    if (verdict.passes()) {
      reports.on_pass(0, record.start.line, verdict.status);
    } else {
      reports.on_failure(0, verdict, record);
    }
  }
  return reports.lines;
}

}  // namespace sudoku::test
