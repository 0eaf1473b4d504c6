// libc++ prints a message before it aborts, which would link in printf and the file system.

#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)

extern "C" [[noreturn]] void __abort_message(const char* /*format*/, ...) { __builtin_trap(); }

_LIBCPP_BEGIN_NAMESPACE_STD

[[noreturn]] void __libcpp_verbose_abort(const char* /*format*/, ...) noexcept { __builtin_trap(); }

_LIBCPP_END_NAMESPACE_STD

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
