// A C++17 program written to the manual of release 1.1. It must go on building, and exit with 0.

#include <chrono>
#include <string>
#include <string_view>
#include <sudoku/validator.hpp>
#include <vector>

namespace {

bool is_reported(sudoku::Validation::Status status) {
  switch (status) {
    case sudoku::Validation::Status::kSolved:
    case sudoku::Validation::Status::kIncomplete:
      return false;
    case sudoku::Validation::Status::kUnreadable:
    case sudoku::Validation::Status::kInvalid:
    case sudoku::Validation::Status::kUnconfirmed:
      break;
  }
  return true;
}

}  // namespace

int main() {
  const std::string_view solved = "1234 3412 2143 4321";
  const sudoku::Validation typo = sudoku::validate(std::string("1134 3412 2143 4321"));
  const sudoku::Validation cut = sudoku::validate("1234\n341\n2143\n4321");
  const sudoku::Analysis puzzle = sudoku::analyze("1.3. ..12 .1.. 4..1", std::chrono::seconds(5));
  const std::vector<int> solution = puzzle.solutions[0];
  const std::string code = cut.error->code;

  const bool holds = sudoku::is_solved(solved) && is_reported(typo.status) && typo.size == 4 &&
                     typo.cells[1] == 1 && typo.violations[0].cells == std::vector<int>{0, 1} &&
                     !typo.violations[0].message.empty() && !typo.error && code == "row-length" &&
                     !cut.error->message.empty() && cut.error->line == 2 &&
                     cut.error->column == 1 && puzzle.status == sudoku::Analysis::Status::kUnique &&
                     solution == sudoku::validate(solved).cells &&
                     sudoku::analyze(solved).solutions.size() == 1;
  return holds ? 0 : 1;
}
