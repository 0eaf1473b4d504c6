# GoogleTest is built from source where its sources are found, so that it also compiles to wasm.
find_path(GOOGLETEST_SOURCE_DIR googletest/src/gtest-all.cc
  PATHS /usr/src/googletest NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(GOOGLETEST_SOURCE_DIR)
  set(gtest ${GOOGLETEST_SOURCE_DIR}/googletest)
  add_library(gtest_main STATIC ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc)
  target_include_directories(gtest_main SYSTEM PUBLIC ${gtest}/include PRIVATE ${gtest})
  target_compile_options(gtest_main PRIVATE -O0)
  add_library(GTest::gtest_main ALIAS gtest_main)
else()
  find_package(GTest)
  if(NOT GTest_FOUND)
    message(FATAL_ERROR "GoogleTest is missing. Run `sudo apt-get install googletest` or "
      "`brew install googletest`, or configure with -DSUDOKU_TESTS=OFF.")
  endif()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${sources})
target_link_libraries(core_tests PRIVATE sudoku_core sudoku_warnings GTest::gtest_main)
# The code under test keeps its own level; the tests only need to compile quickly.
target_compile_options(core_tests PRIVATE -O1)

if(EMSCRIPTEN)
  # The package's "type": "module" would make Node take a .js file for an ES module.
  set_target_properties(core_tests PROPERTIES SUFFIX .cjs)
  target_link_options(core_tests PRIVATE
    -O1 -sENVIRONMENT=node -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()

add_test(NAME core COMMAND core_tests --gtest_brief=1)
