// libc++ prints a message before it aborts, which would link in printf and the file system.

#include <cstdlib>

_LIBCPP_BEGIN_NAMESPACE_STD

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
[[noreturn]] void __libcpp_verbose_abort(const char* /*format*/, ...) noexcept { __builtin_trap(); }

_LIBCPP_END_NAMESPACE_STD
