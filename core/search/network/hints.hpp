#pragma once

// What follows from the rules and the houses together. Each function has a file of its own.

#include <vector>

#include "core/search/network/network.hpp"

namespace sudoku::detail {

/// Splits a sum into parts whose cells must differ, and marks cases whose cells must.
void find_distinct_parts(Constraint& constraint, const Network& network);

/// Adds the sums that are left when those in `constraints` are taken from whole houses.
void add_innies_and_outies(const Rules& rules, const Network& network,
                           std::vector<Constraint>& constraints);

/// Adds sums that join those whose cells compete for the same high, or low, values.
void add_joint_sums(const Network& network, Pace& pace, std::vector<Constraint>& constraints);

/// In a jigsaw, the cells by which some lines and as many regions differ hold the same values.
void add_leftovers(const Rules& rules, std::vector<Constraint>& constraints);

/// Whether a constraint simply adds cells up, each once.
bool is_plain_sum(const Constraint& constraint);

}  // namespace sudoku::detail
