// Every form that is read. Each list runs in its order.

#include "core/text/forms/forms.hpp"

#include "core/text/table/labels.hpp"
#include "core/text/table/side_by_side.hpp"

namespace sudoku::detail {
namespace {

// clang-format off
constexpr TaggedForm kTaggedForms[] = {
    {'<',  starts_html_table,  find_html_table_end,  read_html_table},
    {'\\', starts_latex_table, find_latex_table_end, read_latex_table},
    {'[',  starts_forum_table, find_forum_table_end, read_forum_table},
};

constexpr Markup kOuterMarkup[] = {
    {"\x1b",     strip_terminal_colours},
    {"<&",       strip_html},
    {">",        strip_mail_quotes},
    {"[",        strip_forum_tags},
    {"$",        strip_shell_command},
    {"*#-",      strip_flags_on_marks},
    {"\"'",      fill_quoted_spaces},
    {"#/",       mark_error_values},
    {"#[=&/:~+", replace_odd_empty_marks},
    {"/",        split_urls},
};

constexpr Markup kInnerMarkup[] = {
    {"*",        strip_emphasis},
    {"\\$",      strip_latex_spaces},
    {"(",        strip_casts},
    {"[",        strip_r_indexes},
    {"|!+\x7f",  strip_text_beside_frame},
};

constexpr RowForm kRowForms[] = {
    read_one_line,
    read_list,
    read_markdown_row,
    read_delimited,
    read_framed,
    read_plain_row,
};

constexpr LayoutPass kLayoutPasses[] = {
    join_wrapped_lists,
    fill_frames,
    remove_dividers,
    pad_tabbed_rows,
    remove_id_column,
    remove_labels,
    unfold_side_by_side,
    remove_margins,
};
// clang-format on

}  // namespace

std::span<const TaggedForm> tagged_forms() { return kTaggedForms; }
std::span<const Markup> outer_markup() { return kOuterMarkup; }
std::span<const Markup> inner_markup() { return kInnerMarkup; }
std::span<const RowForm> row_forms() { return kRowForms; }
std::span<const LayoutPass> layout_passes() { return kLayoutPasses; }

}  // namespace sudoku::detail
