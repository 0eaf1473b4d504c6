# The glue becomes one function that the package calls on first use. MODULARIZE would do the same,
# but later versions of Emscripten make its function asynchronous.
file(CONFIGURE OUTPUT opening.js CONTENT [[
export default function createEngine(Module) {
// There is no address to find and nothing to log, and Node is slow to load URL and console.
const URL = class {}, console = { log() {}, error() {} };
// The module comes compiled, since an edge runtime compiles none from bytes.
const WebAssembly = { __proto__: globalThis.WebAssembly, Module: function () { return Module.compiled; } };
Module.wasmBinary = [];
]])
file(CONFIGURE OUTPUT closing.js CONTENT "return Module;\n}\n")

add_library(module_settings INTERFACE)
target_compile_options(module_settings INTERFACE ${sudoku_warnings} -fno-exceptions -fno-rtti)
target_compile_definitions(module_settings INTERFACE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
set_target_properties(module_settings PROPERTIES INTERFACE_LINK_DEPENDS
  "${CMAKE_CURRENT_SOURCE_DIR}/bindings/numbers-only.js;${CMAKE_CURRENT_LIST_FILE}")
target_link_options(module_settings INTERFACE
  -fno-rtti -fno-exceptions --no-entry
  "SHELL:--extern-pre-js ${CMAKE_CURRENT_BINARY_DIR}/opening.js"
  "SHELL:--extern-post-js ${CMAKE_CURRENT_BINARY_DIR}/closing.js"
  # No eval, which a Content Security Policy would refuse.
  -sDYNAMIC_EXECUTION=0
  # Nothing to fetch or await, and no `fs` for a bundler to look for.
  -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=web -sFILESYSTEM=0
  -sINCOMING_MODULE_JS_API=wasmBinary,onAbort -sEXPORTED_RUNTIME_METHODS=HEAPU8
  # In this order, the library overrides parts of Embind.
  -lembind "SHELL:--js-library ${CMAKE_CURRENT_SOURCE_DIR}/bindings/numbers-only.js"
  -sPOLYFILL=0
  -sMALLOC=emmalloc -sABORTING_MALLOC -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sSTACK_SIZE=256KB)
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 6.0.2)
  # TextEncoder and TextDecoder refuse a buffer that can be resized.
  target_link_options(module_settings INTERFACE -sGROWABLE_ARRAYBUFFERS=0)
endif()

file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(engine ${bindings})
target_link_libraries(engine PRIVATE module_settings sudoku_core)

# The small entry: these files of the core again, with kIsSmallBuild set.
set(small_core
  model/alphabet model/message model/wording text/records/record text/reader/arrays
  judge/settings judge/fitting judge/verdict
  check/candidates check/describe check/violations
  rules/house rules/rules rules/sentence
  text/decoding/characters text/decoding/decoder
  text/table/line_of_marks text/table/marks
  text/plain/plain_text
  text/table/labels text/table/row text/table/shape text/table/symbol text/table/values
  text/table/zero_based)
list(TRANSFORM small_core REPLACE ".+" "${PROJECT_SOURCE_DIR}/core/\\0.cpp")
list(FILTER bindings EXCLUDE REGEX "(main_exports|checker_exports|reporter)\\.cpp$")
add_executable(small_engine ${bindings} ${small_core})
target_include_directories(small_engine PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(small_engine PRIVATE SUDOKU_SMALL_BUILD)
target_link_libraries(small_engine PRIVATE module_settings)
# clang-tidy would check each file twice.
set_target_properties(small_engine PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

if(sudoku_ships)
  target_compile_options(module_settings INTERFACE -flto)
  target_compile_options(engine PRIVATE -Oz)
  target_compile_options(small_engine PRIVATE -Oz)
  set_source_files_properties(bindings/reply.cpp PROPERTIES COMPILE_OPTIONS -Os)
  target_link_options(module_settings INTERFACE -Oz -flto
    -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz,--converge)
  add_subdirectory(packing)
endif()
