// Reads the input as a link or a puzzle file, and judges whatever comes of it.

#include <cstdio>
#include <cstdlib>

#include "core/judge/judge.hpp"
#include "core/judge/streams/report.hpp"
#include "core/text/links/lz_string.hpp"
#include "core/text/reader/parser.hpp"

namespace sudoku::detail {
namespace {

void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "Not true: %s\n", claim);
  std::abort();
}

void check_link(Bytes text) {
  const Unpacked unpacked = unpack_lz_string(as_text(text));
  require(unpacked.used <= text.size(), "no more is unpacked than there is");
  require(unpacked.text.size() <= 3 * kMaxUnpackedLength, "the limit holds");

  Judge judge({});
  Record record = read_single(text, judge.settings().reading());
  if (!record.info || record.error) return;
  const Rules* const rules = judge.prepare(record);
  require(
      rules != nullptr || record.error->code == ErrorCode::kTooLarge || record.puzzle.has_value(),
      "a link's own rules fit its grid");
  if (rules == nullptr) return;
  Deadline never;
  Deadline briefly(never, 2);
  for (const bool unique : {false, true}) {
    const RecordStatus status = judge_record(record, *rules, unique, briefly);
    const bool is_vouched_for =
        status == RecordStatus::kSolved && record.stored_solution() != nullptr;
    require(!passes(status) || !record.has_unchecked() || is_vouched_for,
            "nothing passes unchecked");
    const RecordReport report = report_on(record, *rules, status, {}, briefly);
    const std::string reason = report.failure ? report.failure->message : "";
    require(std::ranges::none_of(reason, [](char c) { return c >= 0 && c < ' '; }),
            "a reason is safe to print");
  }
}

}  // namespace
}  // namespace sudoku::detail

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sudoku::detail::check_link({data, size});
  return 0;
}
