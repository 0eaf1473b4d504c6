#include <istream>

#include "core/judge/streams/report.hpp"
#include "sudoku/checker.hpp"

namespace sudoku {
namespace {

constexpr std::size_t kChunkBytes = 1 << 16;

/// Adds an unreadable record, so that the part of a stream that was never read cannot pass.
void add_read_failure(bool is_in_answers, const CheckCallbacks& callbacks, Summary& summary) {
  detail::Record record =
      detail::refusal(detail::ErrorCode::kStreamFailed, "The stream could not be read to its end.");
  if (is_in_answers) record.error->input = Error::Input::kAnswers;
  RecordReport report = report_unreadable(record);
  report.index = summary.records++;
  ++summary.failed;
  ++summary.counts.unreadable;
  if (callbacks.on_record) callbacks.on_record(report);
}

Summary run(std::istream& source, std::istream* answers, CheckOptions options,
            const CheckCallbacks& callbacks) {
  options.answers = answers != nullptr;
  if (!callbacks.on_record) options.reports = CheckOptions::Reports::kNone;
  Checker checker(options);
  std::string chunk(kChunkBytes, '\0');
  for (;;) {
    const Checker::Step step = checker.step();
    for (const RecordReport& report : step.reports) callbacks.on_record(report);
    if (step.warning && callbacks.on_warning) callbacks.on_warning(*step.warning);
    if (step.next == Checker::Next::kEnd) return checker.summary();
    if (step.next == Checker::Next::kStep) continue;

    const bool wants_answers = answers != nullptr && step.next == Checker::Next::kAnswers;
    std::istream& stream = wants_answers ? *answers : source;
    const std::streamsize length = stream.read(chunk.data(), kChunkBytes).gcount();
    if (length > 0) {
      checker.add_text(std::string_view(chunk).substr(0, length));
    } else if (stream.eof() && !stream.bad()) {
      checker.end_source();
    } else {
      Summary summary = checker.summary();
      add_read_failure(wants_answers, callbacks, summary);
      return summary;
    }
  }
}

}  // namespace

Summary check_all(std::istream& source, const CheckOptions& options,
                  const CheckCallbacks& callbacks) {
  return run(source, nullptr, options, callbacks);
}

Summary check_all(std::istream& puzzles, std::istream& answers, const CheckOptions& options,
                  const CheckCallbacks& callbacks) {
  return run(puzzles, &answers, options, callbacks);
}

}  // namespace sudoku
