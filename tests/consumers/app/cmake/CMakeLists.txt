cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)

if(SUDOKU_SOURCE)
  add_subdirectory(${SUDOKU_SOURCE} sudoku)
else()
  find_package(sudoku 1.0 REQUIRED)
endif()

add_executable(first_interface first_interface.cpp)
target_link_libraries(first_interface PRIVATE sudoku::validator)

# The test takes these files from the manual, whose examples name their fields as C++20 allows.
file(GLOB examples example*.cpp)
foreach(source IN LISTS examples)
  cmake_path(GET source STEM example)
  add_executable(${example} ${source})
  target_compile_features(${example} PRIVATE cxx_std_20)
  target_link_libraries(${example} PRIVATE sudoku::validator)
endforeach()
