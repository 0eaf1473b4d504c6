#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

#include "core/model/grid.hpp"
#include "core/model/simd.hpp"

namespace sudoku::detail {

/// Which tasks are due because one of their cells has changed. A task is a number, such as the
/// index of a constraint.
class Agenda {
 public:
  static constexpr int kNone = -1;

  Agenda(int cell_count, int task_count)
      : width_(task_count / (2 * kWordBits) * 2 + 2),
        due_(width_),
        watchers_(cell_count * width_) {}

  /// Makes `task` due now, and whenever `cell` changes.
  void watch(Cell cell, int task) {
    assert(task >= 0 && task < width_ * kWordBits);
    watchers_[cell * width_ + task / kWordBits] |= bit_of(task);
    due_[task / kWordBits] |= bit_of(task);
  }

  void notice(Cell cell) {
    const std::uint64_t* const watchers = &watchers_[cell * width_];
    std::uint64_t* const due = due_.data();
    // Each pass handles two words, or 128 tasks, which is all that most puzzles have.
    for (int word = width_ - 2; word >= 0; word -= 2) {
      const simd::Bytes both = simd::load(due + word) | simd::load(watchers + word);
      simd::store(reinterpret_cast<std::uint8_t*>(due + word), both);
    }
  }

  /// The next task that is due after the last one taken, going round, or kNone.
  int next() {
    int word = static_cast<int>(last_ / kWordBits);
    std::uint64_t rest = due_[word] & -bit_of(last_);
    for (int left = width_; rest == 0; rest = due_[word]) {
      if (left-- == 0) return kNone;
      word = word + 1 == width_ ? 0 : word + 1;
    }
    last_ = word * kWordBits + std::countr_zero(rest);
    return static_cast<int>(last_);
  }

  bool is_due(unsigned task) const { return (due_[task / kWordBits] & bit_of(task)) != 0; }
  void finish(unsigned task) { due_[task / kWordBits] &= ~bit_of(task); }
  void rewind() { last_ = 0; }
  void clear() { std::ranges::fill(due_, 0); }

 private:
  static constexpr int kWordBits = 64;
  static std::uint64_t bit_of(unsigned task) { return std::uint64_t{1} << task % kWordBits; }

  int width_;
  unsigned last_ = 0;
  std::vector<std::uint64_t> due_;
  std::vector<std::uint64_t> watchers_;
};

}  // namespace sudoku::detail
