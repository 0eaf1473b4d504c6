#pragma once

// The reader and the checker, driven in chunks, with what they find as text that is easy to
// compare. The reader's fuzzer uses these too, so they are all in this header.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/judge/judge.hpp"
#include "core/judge/streams/report.hpp"
#include "core/text/reader/parser.hpp"
#include "sudoku/names.hpp"

namespace sudoku::detail::test {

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

inline std::string line_of(const RecordReport& report) {
  std::string line = message("{}: {}", {report.line, name_of(report.status)});
  if (!report.title.empty()) append(line, " [{}]", {report.title});
  if (!report.failure) return line;
  append(line, " {}", {report.failure->message});
  for (const auto& grid : {report.failure->puzzle, report.failure->grid}) {
    if (!grid) continue;
    line += ' ';
    for (const int value : grid->cells) line += ".123456789ABCDEFGHIJKLMNOP"[value];
  }
  return line;
}

inline std::vector<std::string> check_in_chunks(std::string_view text, std::size_t chunk_size,
                                                const CheckOptions& options = {}) {
  Checker checker(options);
  std::vector<std::string> lines;
  for (;;) {
    const Checker::Step step = checker.step();
    for (const RecordReport& report : step.reports) lines.push_back(line_of(report));
    if (step.next == Checker::Next::kEnd) return lines;
    if (step.next == Checker::Next::kStep) continue;
    const std::string_view chunk = text.substr(0, chunk_size);
    text.remove_prefix(chunk.size());
    chunk.empty() ? checker.end_source() : checker.add_text(chunk);
  }
}

/// What `check_in_chunks` must give, found without the tuned check.
inline std::vector<std::string> check_slowly(std::vector<Record> records,
                                             const CheckOptions& options = {}) {
  Judge judge(options.options);
  Deadline never;
  std::vector<std::string> lines;
  for (Record& record : records) {
    const Rules* const rules = judge.prepare(record);
    const RecordStatus status =
        rules != nullptr ? judge_record(record, *rules, false, never) : RecordStatus::kUnreadable;
    if (passes(status) && options.reports != CheckOptions::Reports::kAll) continue;
    lines.push_back(line_of(rules != nullptr ? report_on(record, *rules, status, options, never)
                                             : report_unreadable(record)));
  }
  return lines;
}

}  // namespace sudoku::detail::test
