#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

constexpr std::array<Offset, 4> kKnightMoves{{{1, -2}, {1, 2}, {2, -1}, {2, 1}}};

}  // namespace

const RuleType kAntiKnight{
    .name = "anti-knight",
    .cells = kNoCells,
    .demand = "cells a knight's move apart must differ",
    .lower = [](const Rule&, Lowering& to) { to.distinct_apart(kKnightMoves); },
};

}  // namespace sudoku::detail::rule_types
