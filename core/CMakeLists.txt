file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sudoku_validator STATIC ${sources})
add_library(sudoku::validator ALIAS sudoku_validator)
set_target_properties(sudoku_validator PROPERTIES EXPORT_NAME validator)
target_include_directories(sudoku_validator
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_features(sudoku_validator INTERFACE cxx_std_17)
target_compile_options(sudoku_validator PRIVATE ${sudoku_warnings})
# Most files are small, and spend their time on these.
target_precompile_headers(sudoku_validator PRIVATE
  <algorithm> <array> <bitset> <optional> <span> <string> <vector>)
if(NOT EMSCRIPTEN)
  # A caller may link it into a shared library.
  set_target_properties(sudoku_validator PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

if(SUDOKU_INSTALL)
  include(CMakePackageConfigHelpers)
  include(GNUInstallDirs)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sudoku)
  install(TARGETS sudoku_validator EXPORT sudoku INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY include/ TYPE INCLUDE)
  install(EXPORT sudoku NAMESPACE sudoku:: FILE sudoku-config.cmake DESTINATION ${package_folder})
  write_basic_package_version_file(sudoku-config-version.cmake COMPATIBILITY SameMajorVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sudoku-config-version.cmake
    DESTINATION ${package_folder})
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

target_compile_options(sudoku_validator PRIVATE -fno-exceptions)

# The library with its inner headers, for the bindings and the tests.
add_library(sudoku_core INTERFACE)
target_include_directories(sudoku_core INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(sudoku_core INTERFACE ${sudoku_warnings})
target_link_libraries(sudoku_core INTERFACE sudoku_validator)

if(sudoku_ships)
  # The module travels inside the JavaScript, so only the code that the benchmarks spend their time
  # in is compiled for speed. The rest is compiled for size.
  file(GLOB_RECURSE hot_sources CONFIGURE_DEPENDS
    check/classic*.cpp
    check/violations.cpp
    model/message.cpp
    search/classic/*.cpp
    text/forms/tuned_grid.cpp)
  file(GLOB warm_sources CONFIGURE_DEPENDS
    rules/primitives/*.cpp
    search/backtracking/*.cpp
    text/containers/csv_row.cpp
    text/syntax/json_tree.cpp
    text/data_sets/data_set.cpp
    text/containers/tuned_json.cpp
    text/containers/tuned_line.cpp
    text/containers/tuned_title.cpp)
  set_source_files_properties(${warm_sources} PROPERTIES COMPILE_OPTIONS -Os)
  target_compile_options(sudoku_validator PRIVATE -Oz -flto -fno-rtti)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O3)
  set_source_files_properties(${hot_sources} ${warm_sources} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()
