#include "core/judge/interface/ask.hpp"
#include "core/text/reader/parser.hpp"
#include "core/text/writer/format.hpp"
#include "sudoku/validator.hpp"

namespace sudoku {

using detail::Record;

void parse(std::string_view text, const Options& options,
           const std::function<void(ParsedRecord)>& on_record) {
  const auto set_line = [](const Record& record, const detail::Rules&, ParsedRecord& result) {
    result.status = ReadStatus::kOk;
    result.line = record.start.line;
  };
  detail::Judge judge(options);
  detail::TextParser parser(detail::as_bytes(text), judge.settings().reading());
  while (std::optional<Record> record = parser.next()) {
    auto result = answer_for<ParsedRecord>(*record, judge, set_line);
    result.id = record->id;
    on_record(std::move(result));
    // Wrong options would spoil every record in the same way.
    if (judge.settings().error()) return;
  }
}

std::vector<ParsedRecord> parse(std::string_view text, const Options& options) {
  std::vector<ParsedRecord> records;
  parse(text, options, [&](ParsedRecord record) { records.push_back(std::move(record)); });
  return records;
}

Formatted format(GridView grid, const FormatOptions& options) {
  const detail::Settings settings({.alphabet = options.alphabet}, detail::read_grid);
  if (settings.error()) return {.error = error_of(settings)};
  const Record record = read_grid(grid, settings.reading());
  if (record.error) return {.error = to_result(*record.error)};
  const detail::Alphabet& alphabet = settings.reading().alphabet;
  return {detail::format(record.grid, record.box, options.style, alphabet)};
}

std::string decode_text(std::string_view bytes) { return detail::as_utf8(detail::as_bytes(bytes)); }

}  // namespace sudoku
