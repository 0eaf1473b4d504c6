// An Emscripten library. Only numbers cross the boundary, so Embind's converters for other types
// are replaced with nothing, which saves a twentieth of the package's size.

/* global addToLibrary */
for (const type of ["std_string", "std_wstring", "emval", "memory_view", "bigint", "bool"]) {
  addToLibrary({ [`_embind_register_${type}`]: () => {}, [`_embind_register_${type}__deps`]: [] });
}
