heartline_precompile(heartline_test_common support/common.hpp)
target_link_libraries(heartline_test_common PRIVATE Catch2::Catch2 nlohmann_json::nlohmann_json)
target_compile_options(heartline_test_common PRIVATE -O0)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
heartline_for_this_system(sources)
heartline_program(heartline-tests ${sources})
target_include_directories(heartline-tests PRIVATE .)
target_compile_definitions(heartline-tests PRIVATE HEARTLINE_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(heartline-tests PRIVATE
  heartline_app Catch2::Catch2WithMain imgui fmt::fmt nlohmann_json::nlohmann_json songs)
# Optimising Catch2's macros takes far longer than running them.
target_compile_options(heartline-tests PRIVATE -O0)
# The linker keeps the first copy of an inline function, so the game's optimised ones go first.
foreach(module track course song sim proof design modes files scenery render audio)
  target_sources(heartline-tests PRIVATE $<TARGET_OBJECTS:heartline_${module}>)
endforeach()
set_source_files_properties(proof/solver_test.cpp proof/jump_solver_test.cpp # Brute force.
  support/flashes.cpp support/songs.cpp
  PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(heartline-tests REUSE_FROM heartline_test_common)
add_dependencies(heartline-tests heartline heartline-tool)

include(Catch)
if(CMAKE_CROSSCOMPILING)
  # An unoptimised program of that size has more sections than the usual object file holds.
  target_compile_options(heartline-tests PRIVATE -Wa,-mbig-obj)
  set_target_properties(heartline-tests PROPERTIES CROSSCOMPILING_EMULATOR wine)
endif()
# Tests run side by side, so Mesa's own threads would only wait for each other.
# CMake splits a name at a semicolon. The parts would match no test, and so pass, but for NoTests.
catch_discover_tests(heartline-tests EXTRA_ARGS --warn NoTests
  PROPERTIES ENVIRONMENT LP_NUM_THREADS=0 SKIP_REGULAR_EXPRESSION "skipped: ")

# Always compiled, so that it cannot rot; linked only in the fuzz preset.
add_library(heartline_fuzz_target OBJECT fuzz/readers.cpp)
target_link_libraries(heartline_fuzz_target PUBLIC heartline_files)
if(HEARTLINE_FUZZ)
  add_executable(heartline-fuzz)
  target_link_libraries(heartline-fuzz PRIVATE heartline_fuzz_target -fsanitize=fuzzer)
endif()

# For tools/lint: flags that compile any source file, one to a line.
set(folders "$<TARGET_PROPERTY:heartline-tests,INCLUDE_DIRECTORIES>")
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/flags" CONTENT "-std=c++20\n-O3\n-DNDEBUG\n-Werror
$<JOIN:$<TARGET_PROPERTY:heartline_options,INTERFACE_COMPILE_OPTIONS>,\n>
-D$<JOIN:$<TARGET_PROPERTY:heartline-tests,COMPILE_DEFINITIONS>,\n-D>
-Iinclude\n-Itests\n-isystem${PROJECT_BINARY_DIR}/generated
-isystem$<JOIN:$<FILTER:${folders},EXCLUDE,^(/usr|${PROJECT_SOURCE_DIR})/(include|tests/.)$>,\n-isystem>
")
