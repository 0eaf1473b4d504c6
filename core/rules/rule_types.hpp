#pragma once

#include <array>

#include "core/rules/rule.hpp"

namespace sudoku::detail::rule_types {

// Every type of rule. A new one is a file in types/ and a line here.
#define SUDOKU_FOR_EACH_RULE_TYPE(DO) \
  DO(kCage)                           \
  DO(kSum)                            \
  DO(kLittleKiller)                   \
  DO(kXv)                             \
  DO(kArrow)                          \
  DO(kDoubleArrow)                    \
  DO(kZipper)                         \
  DO(kRegionSum)                      \
  DO(kThermo)                         \
  DO(kSlowThermo)                     \
  DO(kWhisper)                        \
  DO(kRenban)                         \
  DO(kNabner)                         \
  DO(kPalindrome)                     \
  DO(kBetween)                        \
  DO(kEntropic)                       \
  DO(kModular)                        \
  DO(kDifference)                     \
  DO(kRatio)                          \
  DO(kGreater)                        \
  DO(kPairs)                          \
  DO(kQuadruple)                      \
  DO(kOdd)                            \
  DO(kEven)                           \
  DO(kValues)                         \
  DO(kMinimum)                        \
  DO(kMaximum)                        \
  DO(kClone)                          \
  DO(kHouse)                          \
  DO(kSandwich)                       \
  DO(kXSum)                           \
  DO(kSkyscraper)                     \
  DO(kIndexer)                        \
  DO(kAntiKnight)                     \
  DO(kAntiKing)                       \
  DO(kDisjointGroups)                 \
  DO(kNonConsecutive)                 \
  DO(kNegativeRatio)                  \
  DO(kNegativeXv)

#define SUDOKU_DECLARE(type) extern const RuleType type;
SUDOKU_FOR_EACH_RULE_TYPE(SUDOKU_DECLARE)
#undef SUDOKU_DECLARE

#define SUDOKU_LIST(type) &(type),
inline constexpr std::array kAll{SUDOKU_FOR_EACH_RULE_TYPE(SUDOKU_LIST)};
#undef SUDOKU_LIST

}  // namespace sudoku::detail::rule_types
