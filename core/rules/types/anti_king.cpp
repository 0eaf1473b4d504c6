#include "core/rules/types/type.hpp"

namespace sudoku::detail::rule_types {
namespace {

constexpr std::array<Offset, 4> kKingMoves{{{0, 1}, {1, -1}, {1, 0}, {1, 1}}};

}  // namespace

const RuleType kAntiKing{
    .name = "anti-king",
    .cells = kNoCells,
    .demand = "cells a king's move apart must differ",
    .lower = [](const Rule&, Lowering& to) { to.distinct_apart(kKingMoves); },
};

}  // namespace sudoku::detail::rule_types
