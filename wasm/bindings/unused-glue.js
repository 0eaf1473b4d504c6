// An Emscripten library. Only numbers cross the boundary, so Embind's converters for other types
// are replaced with nothing, which saves 1.5 KB of the gzipped package.

/* global addToLibrary */
for (const type of ["std_string", "std_wstring", "emval", "memory_view", "bigint"]) {
  addToLibrary({ [`_embind_register_${type}`]: () => {}, [`_embind_register_${type}__deps`]: [] });
}

// Link-time optimisation keeps the C library's timers, which nothing calls.
addToLibrary({ _setitimer_js: () => {}, _setitimer_js__deps: [] });
