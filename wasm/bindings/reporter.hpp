#pragma once

#include "core/judge/streams/checker.hpp"
#include "wasm/bindings/reply.hpp"

namespace sudoku::detail::wasm {

/// Adds an item for each record that a checker reports.
class Reporter final : public Checker::Listener {
 public:
  explicit Reporter(Reply& into) : reply_(into) {}

  void on_record(int index, const Checker::Finding& finding) override;

 private:
  void add_failure(const Checker::Finding& finding);
  void add_vetting(const Vetting& vetting);
  void add_facts(const Record& record, const std::string& signature);

  Reply& reply_;
};

}  // namespace sudoku::detail::wasm
