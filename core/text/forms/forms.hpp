#pragma once

// The forms, under the name of the file that reads each, and the lists that put them to work.

#include <span>

#include "core/text/forms/form.hpp"

namespace sudoku::detail {

// code_literal.cpp
void strip_casts(Line& line);
std::optional<int> read_list(const Phrase& phrase, Rows& rows);
void join_wrapped_lists(Rows& rows);

// delimited.cpp
void mark_error_values(Line& line);
std::optional<int> read_delimited(const Phrase& phrase, Rows& rows);
void pad_tabbed_rows(Rows& rows);
void remove_id_column(Rows& rows);

// delimited_margins.cpp
void remove_margins(Rows& rows);

// flagged_marks.cpp
void strip_flags_on_marks(Line& line);

// forum.cpp
void strip_forum_tags(Line& line);
bool starts_forum_table(Text line, std::size_t index);
std::size_t find_forum_table_end(Text line);
Rows read_forum_table(Lines lines);

// frame.cpp
void strip_text_beside_frame(Line& line);
std::optional<int> read_framed(const Phrase& phrase, Rows& rows);

// frame_dividers.cpp
Divider find_divider(Text line);
void remove_dividers(Rows& rows);

// frame_spaces.cpp
void fill_frames(Rows& rows);

// html.cpp
void strip_html(Line& line);
bool starts_html_table(Text line, std::size_t index);
std::size_t find_html_table_end(Text line);
Rows read_html_table(Lines lines);

// latex.cpp
void strip_latex_spaces(Line& line);
bool starts_latex_table(Text line, std::size_t index);
std::size_t find_latex_table_end(Text line);
Rows read_latex_table(Lines lines);

// lost_grids.cpp
struct LostGrid {
  std::size_t index = 0;
  const char* reason = nullptr;
};
std::optional<LostGrid> find_lost_grid(const Line& line);

// markdown.cpp
void strip_emphasis(Line& line);
std::optional<int> read_markdown_row(const Phrase& phrase, Rows& rows);

// odd_empty_marks.cpp
void replace_odd_empty_marks(Line& line);
void fill_quoted_spaces(Line& line);
/// Writes a dot for each space, if `begin` to `end` is a 9×9 with spaces for its empty cells.
void fill_spaces(Line& line, std::size_t begin, std::size_t end);

// one_line.cpp
std::optional<int> read_one_line(const Phrase& phrase, Rows& rows);

// plain_rows.cpp
std::optional<int> read_plain_row(const Phrase& phrase, Rows& rows);

// quoted_mail.cpp
void strip_mail_quotes(Line& line);

// r_output.cpp
void strip_r_indexes(Line& line);

// shell_command.cpp
void strip_shell_command(Line& line);

// terminal_colours.cpp
void strip_terminal_colours(Line& line);

// url.cpp
void split_urls(Line& line);

std::span<const TaggedForm> tagged_forms();
/// Markup that could be taken for the start of a comment, or could hide one.
std::span<const Markup> outer_markup();
/// Markup that is stripped once the comments are gone.
std::span<const Markup> inner_markup();
std::span<const RowForm> row_forms();
std::span<const LayoutPass> layout_passes();

}  // namespace sudoku::detail
