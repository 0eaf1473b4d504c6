cmake_minimum_required(VERSION 3.20)
project(sudoku_validator LANGUAGES CXX)

option(SUDOKU_TESTS "Build the GoogleTest suite" ON)
option(SUDOKU_SANITIZE "Build under AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SUDOKU_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(sudoku_warnings INTERFACE)
target_compile_options(sudoku_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Werror -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  add_compile_options(-msimd128)
  # conda-forge has no Binaryen of the exact version that Emscripten asks for.
  add_link_options(-Wno-version-check)
endif()
if(SUDOKU_SANITIZE OR SUDOKU_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -O1 -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SUDOKU_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
endif()
if(SUDOKU_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
  add_subdirectory(tests/fuzz)
endif()
