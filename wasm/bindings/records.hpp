#pragma once

// Records as the package's results show them.

#include "core/text/records/record.hpp"
#include "wasm/bindings/reply.hpp"

namespace sudoku::detail::wasm {

/// The status and the error of an unreadable record, or else what was read, and the notes.
void add_record(const Record& record, Reply& reply);

/// The error, or what was read.
void add_content(const Record& record, Reply& reply);

/// What a link or a puzzle file has brought, if the record is one.
void add_publication(const Record& record, Reply& reply);

void add_id(const Record& record, Reply& reply);

}  // namespace sudoku::detail::wasm
