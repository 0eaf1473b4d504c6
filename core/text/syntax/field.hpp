#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

#include "core/model/place.hpp"
#include "core/model/quoting.hpp"
#include "core/model/simd.hpp"

namespace sudoku::detail {

enum class Quoting : std::uint8_t {
  kNone,
  /// `""` is a quote.
  kCsv,
  /// With backslashes, such as `\n` and `\u00e9`.
  kJson,
};

/// One value in a row of a data set, as the file has it.
struct Field {
  /// The field's bytes, with any escapes but without the quotes around it.
  std::string_view raw;
  Quoting quoting = Quoting::kNone;
  /// JSON's `null`.
  bool is_null = false;
  /// It is a list or an object of several texts or grids, of which only one can be meant.
  bool has_parts = false;
  /// The index of the field's column in the data set.
  int column = 0;

  /// Whether the field could hold a link. The test is rough and quick, since most fields go through
  /// it.
  [[gnu::always_inline]] bool may_hold_link() const {
    if (raw.size() <= 12) return false;
    // A bare f-puzzles payload and a percent-encoded link have no slash, so their starts are
    // tested.
    if (has_at(raw.data(), "fpuz") || has_at(raw.data(), "N4Ig") || has_at(raw.data(), "http"))
      return true;
    const char* const end = raw.data() + raw.size();
    for (const char* at = raw.data() + 5;; ++at) {
      at = simd::find_if(at, end, [](auto c) { return c == '/'; });
      if (at == end) return false;
      // JSON may write a slash as `\/`.
      const char* const slash = at[-1] == '\\' ? at - 1 : at;
      if (slash[-1] == ':' || has_at(slash - 4, ".app") || has_at(slash - 4, ".com")) return true;
    }
  }

  /// Its text, as UTF-8 where it had escapes.
  std::string text() const;
  /// The byte of `raw` for a place in `text`.
  const char* locate(Place place) const;

 private:
  static bool has_at(const char* at, const char* four) { return std::memcmp(at, four, 4) == 0; }
};

using Fields = std::span<const Field>;

/// A name or an id as well-formed UTF-8, without spaces around it.
std::string clean_text(const Field& field);

}  // namespace sudoku::detail
