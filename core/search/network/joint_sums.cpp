// Two diagonals that each need a high total run through the same boxes, which have only one 9 each.
// Neither sum can see that, but the two together do.

#include "core/search/network/hints.hpp"

namespace sudoku::detail {
namespace {

/// At most this many sums are considered, because each round tries every pair of them.
constexpr std::size_t kMostSums = 60;
constexpr int kMostRounds = 12;
/// A joint sum is worth having if it has no more than this share of its two parts' slack.
constexpr int kMostSlackPercent = 60;

/// The total that the sum would have if each value `v` were `size + 1 - v`.
int mirrored_total(const Constraint& sum, int size) {
  return static_cast<int>(sum.cells.size()) * (size + 1) - sum.number;
}

/// How far the total of a sum is from the nearer of its bounds.
int slack_of(const Constraint& sum, int size) {
  int lowest = 0;
  for (auto part = sum.data.begin(); part != sum.data.end(); part += 2) {
    lowest += part[0] * (part[0] + 1) / 2;
  }
  return std::min(sum.number, mirrored_total(sum, size)) - lowest;
}

/// Returns how much less slack `joint` has than `a` and `b` together, or 0 if it is of no use.
int join(const Constraint& a, const Constraint& b, const Network& network, Constraint& joint) {
  const int size = network.size();
  if ((a.number > mirrored_total(a, size)) != (b.number > mirrored_total(b, size))) return 0;
  joint = a;
  for (const Cell cell : b.cells) {
    if (std::ranges::count(a.cells, cell) != 0) return 0;
    joint.cells.push_back(cell);
  }
  joint.use = Constraint::Use::kSearchOnly;
  joint.is_distinct = false;
  joint.number += b.number;
  joint.data.resize(2);
  joint.data[0] = static_cast<int>(joint.cells.size());
  find_distinct_parts(joint, network);
  const int apart = slack_of(a, size) + slack_of(b, size);
  const int together = slack_of(joint, size);
  return 100 * together <= kMostSlackPercent * apart ? apart - together : 0;
}

}  // namespace

void add_joint_sums(const Network& network, Pace& pace, std::vector<Constraint>& constraints) {
  Numbers sums;
  for (int index = 0; index < std::ssize(constraints) && sums.size() < kMostSums; ++index) {
    const Constraint& sum = constraints[index];
    if (is_plain_sum(sum) && sum.use != Constraint::Use::kSearchOnly) sums.push_back(index);
  }
  Constraint joint;
  Constraint best;
  for (int round = 0; round < kMostRounds; ++round) {
    std::array<std::size_t, 2> joined{};
    int most = 1;
    for (std::size_t b = 0; b < sums.size(); ++b) {
      for (std::size_t a = 0; a < b && !pace.must_stop(); ++a) {
        const int gain = join(constraints[sums[a]], constraints[sums[b]], network, joint);
        pace.add(static_cast<int>(joint.cells.size() * (joint.data.size() + 1)));
        if (gain <= most) continue;
        most = gain;
        best = joint;
        joined = {a, b};
      }
    }
    if (most == 1) return;
    sums[joined[0]] = static_cast<int>(constraints.size());
    sums[joined[1]] = sums.back();
    sums.pop_back();
    constraints.push_back(best);
  }
}

}  // namespace sudoku::detail
