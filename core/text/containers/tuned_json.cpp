#include "core/text/containers/tuned_json.hpp"

#include "core/model/ascii.hpp"
#include "core/model/grid.hpp"
#include "core/model/simd.hpp"

namespace sudoku::detail {
namespace {

/// Where a string in double quotes ends, or where its line does.
const char* skip_string(const char* at, const char* end) {
  for (;; at += 2) {
    at = simd::find_if_likely_at<kClassicCells>(
        at, end, [](auto c) { return (c == '"') | (c == '\\') | (c < ' '); });
    if (end - at < 2 || *at != '\\' || (at[1] & 0xFF) < ' ') return at;
  }
}

/// Skips a number, `true` or `false`.
const char* skip_bare_value(const char* at, const char* end) {
  if (at != end && (*at == 't' || *at == 'f')) {
    while (at != end && is_lower(*at)) ++at;
    return at;
  }
  while (at != end && (is_digit(*at) || *at == '.' || *at == '-')) ++at;
  return at;
}

}  // namespace

[[gnu::cold]] void JsonTemplate::learn(const JsonTree& row, Fields fields) {
  forget();
  text_.clear();
  gaps_.clear();
  if (row.has_line_break) return;
  const char* at = row[0].text.data();
  const auto add_gap = [&](const char* end) {
    gaps_.push_back({static_cast<int>(text_.size()), static_cast<int>(end - at), end[-1] == '"'});
    for (; at != end; ++at) text_.push_back(*at);
  };
  for (const Field& field : fields) {
    if (field.raw.data() <= at) return;
    add_gap(field.raw.data());
    const bool is_word = at[-1] != '\'' && !field.raw.empty() && !is_json_opener(*at);
    if (!gaps_.back().opens_string && !is_word) return;
    at += field.raw.size();
  }
  add_gap(row.stop);
  // The padding lets `skip` load a whole vector from any gap.
  for (int i = 0; i < simd::kLanes; ++i) text_.push_back(0);
  for (const Field& field : fields)
    fields_.push_back({.quoting = Quoting::kJson, .column = field.column});
}

[[gnu::always_inline]] inline bool JsonTemplate::skip(const Gap& gap, const char*& at,
                                                      const char* end) const {
  if (end - at < gap.length + simd::kLanes) return false;
  for (int done = 0; done < gap.length; done += simd::kLanes) {
    const unsigned different = simd::bits_of(
        simd::mask(simd::load(at + done) != simd::load(text_.data() + gap.offset + done)));
    if (different != 0 && done + std::countr_zero(different) < gap.length) return false;
  }
  at += gap.length;
  return true;
}

const char* JsonTemplate::read(const char* at, const char* end) {
  if (fields_.empty()) return nullptr;
  const Gap* gap = gaps_.data();
  for (Field& field : fields_) {
    if (!skip(*gap, at, end)) return nullptr;
    const char* const start = at;
    at = gap->opens_string ? skip_string(at, end) : skip_bare_value(at, end);
    if (at == start && !gap->opens_string) return nullptr;
    field.raw = {start, at};
    ++gap;
  }
  return skip(*gap, at, end) ? at : nullptr;
}

}  // namespace sudoku::detail
