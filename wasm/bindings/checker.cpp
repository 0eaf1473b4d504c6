// The part of the main entry's module that is behind `checkAll`: <sudoku/checker.hpp>.

#include "sudoku/checker.hpp"

#include "wasm/bindings/common.hpp"

namespace sudoku::bindings {
namespace {

using emscripten::register_optional;
using emscripten::register_type;
using emscripten::value_object;

void bind_failure() {
  register_optional<bool>();
  ResultObject<Failure> failure("Failure");
  failure.field<&Failure::message>("message")
      .field<&Failure::error>("error")
      .field<&Failure::grid>("grid")
      .field<&Failure::puzzle>("puzzle")
      .field<&Failure::empty_cells>("emptyCells")
      .field<&Failure::kept_givens>("keptGivens")
      .field<&Failure::clues>("clues")
      .field<&Failure::certain>("certain")
      .field_unless_empty<&Failure::alphabet>("alphabet")
      .field_unless_empty<&Failure::violations>("violations")
      .field_unless_empty<&Failure::lost_marks>("lostMarks")
      .field_unless_empty<&Failure::fixes>("fixes");
  register_optional<Failure>();
}

void bind_vetting() {
  register_names<Symmetry>();
  register_type<std::vector<Symmetry>>("string[]");
  register_optional<std::size_t>();
  ResultObject<Vetting> vetting("Vetting");
  vetting.field<&Vetting::has_answer>("hasAnswer")
      .field<&Vetting::clues>("clues")
      .field<&Vetting::symmetry>("symmetry")
      .field<&Vetting::signature>("signature")
      .field<&Vetting::minimal>("minimal")
      .field<&Vetting::duplicate_of>("duplicateOf")
      .field<&Vetting::contradiction>("contradiction")
      .field_unless_empty<&Vetting::differences>("differences")
      .field_unless_empty<&Vetting::contradicting_rules>("contradictingRules");
  register_optional<Vetting>();
}

/// The fields that most reports lack. They cross as one, as those of a `Reading` do.
struct ReportDetails : RecordReport {};

std::optional<ReportDetails> details_of(const RecordReport& report) {
  const bool has_any = report.failure || report.vetting || report.cells || report.info ||
                       !report.title.empty() || !report.warning.empty();
  return has_any ? std::optional(ReportDetails{report}) : std::nullopt;
}

void bind_step() {
  register_names<RecordReport::Status>();
  ResultObject<CellScore>("CellScore")
      .computed(
          "right", +[](const CellScore& score) { return static_cast<double>(score.right); })
      .computed("of", +[](const CellScore& score) { return static_cast<double>(score.of); });
  register_optional<CellScore>();
  ResultObject<ReportDetails>("ReportDetails")
      .field<&RecordReport::info>("info")
      .field<&RecordReport::failure>("failure")
      .field<&RecordReport::vetting>("vetting")
      .field<&RecordReport::cells>("cells")
      .field_unless_empty<&RecordReport::title>("title")
      .field_unless_empty<&RecordReport::warning>("warning");
  register_optional<ReportDetails>();
  ResultObject<RecordReport>("RecordReport")
      .field<&RecordReport::index>("index")
      .field<&RecordReport::line>("line")
      .field<&RecordReport::status>("status")
      .field<&RecordReport::id>("id")
      .computed("details", details_of);
  register_type<std::vector<RecordReport>>("RecordReport[]");

  ResultObject<Warning>("Warning")
      .field<&Warning::code>("code")
      .field<&Warning::line>("line")
      .field<&Warning::message>("message");
  register_optional<Warning>();
  register_names<Checker::Next>();
  ResultObject<Checker::Step>("Step")
      .field<&Checker::Step::reports>("reports")
      .field<&Checker::Step::warning>("warning")
      .field<&Checker::Step::next>("next")
      .field<&Checker::Step::records>("records");
}

void bind_summary() {
  ResultObject<Counts>("Counts")
      .field<&Counts::solved>("solved")
      .field<&Counts::unique>("unique")
      .field<&Counts::incomplete>("incomplete")
      .field<&Counts::invalid>("invalid")
      .field<&Counts::unreadable>("unreadable")
      .field<&Counts::unsolvable>("unsolvable")
      .field<&Counts::multiple>("multiple")
      .field<&Counts::undecided>("undecided")
      .field<&Counts::unconfirmed>("unconfirmed");
  ResultObject<Score>("Score")
      .field<&Score::group>("group")
      .field<&Score::records>("records")
      .field<&Score::passed>("passed")
      .field<&Score::counts>("counts")
      .field<&Score::cells>("cells");
  register_type<std::vector<Score>>("Score[]");
  register_optional<Fields>();
  ResultObject<Summary>("Summary")
      .field<&Summary::records>("records")
      .field<&Summary::passed>("passed")
      .field<&Summary::failed>("failed")
      .field<&Summary::counts>("counts")
      .field<&Summary::fields>("fields")
      .field_unless_empty<&Summary::scores>("scores");
}

}  // namespace

EMSCRIPTEN_BINDINGS(checker) {
  bind_failure();
  bind_vetting();
  bind_step();
  bind_summary();

  register_names<CheckOptions::Reports>();
  value_object<CheckOptions>("CheckOptions")
      .field("options", &CheckOptions::options)
      .field("unique", &CheckOptions::unique)
      .field("report", &CheckOptions::report)
      .field("answers", &CheckOptions::answers)
      .field("score", &CheckOptions::score)
      .field("reports", &CheckOptions::reports)
      .field("detailLimit", &CheckOptions::detail_limit)
      .field(
          "timeoutMs", +[](const CheckOptions& options) { return options.timeout.count(); },
          +[](CheckOptions& options, double ms) { options.timeout = Timeout(ms); });

  // `checkAll` deletes its checker, so no caller ever holds one.
  emscripten::class_<Checker>("Checker")
      .constructor<const CheckOptions&>()
      .function("error", &Checker::error)
      .function(
          "addText",
          +[](Checker& checker, std::size_t length) { checker.add_text(buffered_text(length)); })
      .function(
          "addGrid",
          +[](Checker& checker, std::size_t length, bool is_text,
              const std::optional<AnyGrid>& other) {
            checker.add_grid(grid_in(length, is_text, other));
          })
      .function("endSource", &Checker::end_source)
      .function("step", &Checker::step, kMoved)
      .function("summary", &Checker::summary);
}

}  // namespace sudoku::bindings
