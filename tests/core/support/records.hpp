#pragma once

// The reader and the checker, driven in chunks, with what they find as text that is easy to
// compare. The reader's fuzzer uses these too, so they are all in this header.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/judge/streams/checker.hpp"
#include "core/text/reader/parser.hpp"

namespace sudoku::detail::test {

inline Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::vector<Record> read_in_chunks(Bytes text, std::size_t chunk_size,
                                          const ReadOptions& options = {}) {
  std::vector<Record> records;
  Reader reader(options);
  const auto take_records = [&] {
    while (const Record* record = reader.next()) records.push_back(*record);
  };
  for (std::size_t start = 0; start < text.size(); start += chunk_size) {
    reader.add(text.subspan(start, std::min(chunk_size, text.size() - start)));
    take_records();
  }
  reader.finish();
  take_records();
  return records;
}

/// What the tuned paths are held to.
inline std::vector<Record> read_slowly(Bytes text, ReadOptions options = {}) {
  options.uses_tuned_paths = false;
  return read_in_chunks(text, text.size() + 1, options);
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

/// With their lines, ids, boxes and messages.
inline std::vector<std::string> details_of(const std::vector<Record>& records) {
  std::vector<std::string> details = summaries_of(records);
  for (std::size_t i = 0; i < records.size(); ++i) {
    const Record& record = records[i];
    details[i] += message(" from {}, id {}. ", {record.start.line, record.id.value_or("none")});
    if (record.error) {
      details[i] += record.error->message;
      continue;
    }
    details[i] += message("{}×{} ", {record.box.rows, record.box.columns});
    for (const Note& note : record.notes) details[i] += note.message;
  }
  return details;
}

struct Reports final : Checker::Listener {
  void on_record(int /*index*/, const Checker::Finding& finding) override {
    const auto& [record, verdict, vetting, signature] = finding;
    lines.push_back(message("{}: {}", {record.start.line, name_of(verdict.status)}));
    if (record.title) lines.back() += message(" [{}]", {*record.title});
    if (verdict.passes()) return;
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
  while (Feed* const feed = checker.intake().hungry()) {
    const Bytes chunk = text.first(std::min(chunk_size, text.size()));
    text = text.subspan(chunk.size());
    chunk.empty() ? feed->finish() : feed->add(chunk);
    checker.step(reports);
    while (checker.has_work()) checker.step(reports);
  }
  return reports.lines;
}

/// What `check_in_chunks` must give, found without the tuned check.
inline std::vector<std::string> check_slowly(std::vector<Record> records, Options options = {}) {
  Reports reports;
  for (Record& record : records) {
    const Rules* rules = options.apply(record);
    const Verdict verdict = rules != nullptr ? judge(record, *rules) : Verdict{};
    reports.on_record(0, {record, verdict});
  }
  return reports.lines;
}

}  // namespace sudoku::detail::test
