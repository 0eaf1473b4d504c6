cmake_minimum_required(VERSION 3.21)
project(sudoku_validator VERSION 1.2.0 LANGUAGES CXX)

option(SUDOKU_INSTALL "Install the library and its CMake package" ${PROJECT_IS_TOP_LEVEL})
option(SUDOKU_UNITY "Compile each folder as one file, which is faster from clean" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# As a subproject it is the library alone, built the way that its caller builds.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(core)
  return()
endif()

option(SUDOKU_TESTS "Build the GoogleTest suite" ON)
option(SUDOKU_WERROR "Make warnings errors" OFF)
option(SUDOKU_SANITIZE "Build under AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SUDOKU_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(sudoku_warnings -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${SUDOKU_WERROR}>:-Werror>)

if(EMSCRIPTEN)
  add_compile_options(-msimd128)
  # conda-forge has no Binaryen of the exact version that Emscripten asks for.
  add_link_options(-Wno-version-check)
  if(CMAKE_BUILD_TYPE STREQUAL Release)
    set(sudoku_ships ON)
    add_compile_options(-flto -fno-rtti -fno-exceptions)
  endif()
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
