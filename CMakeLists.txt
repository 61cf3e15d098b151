cmake_minimum_required(VERSION 3.24)
project(Heartline VERSION 0.2.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(tools/cmake/dependencies.cmake)
include(tools/cmake/modules.cmake)
include(tools/cmake/assets.cmake)

# Each module may use only those above it. The first group never sees SDL or OpenGL.
heartline_module(platform PRIVATE Threads::Threads ${system_libraries})
if(MINGW) # See src/platform/utf8_windows.cpp.
  target_link_options(heartline_platform INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()
heartline_module(words)
heartline_module(track PUBLIC heartline_words glm::glm)
heartline_module(course PUBLIC heartline_track heartline_platform)
heartline_module(song PUBLIC heartline_course PRIVATE songs)
heartline_module(sim PUBLIC heartline_course)
heartline_module(proof PUBLIC heartline_sim)
heartline_module(design PUBLIC heartline_proof)
heartline_module(player PUBLIC heartline_sim)
heartline_module(modes PUBLIC heartline_design heartline_player)
heartline_module(files PUBLIC heartline_design heartline_player heartline_song
  PRIVATE tomlplusplus::tomlplusplus pugixml::pugixml nlohmann_json::nlohmann_json stb)
heartline_module(scenery PUBLIC heartline_sim)
# design/play.hpp and design/daily.hpp lead to modes, so a program that links design gets it too.
target_link_libraries(heartline_design INTERFACE $<LINK_ONLY:heartline_modes>)

heartline_module(render PUBLIC heartline_scenery glad)
target_include_directories(heartline_render SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/generated")
heartline_module(audio PUBLIC heartline_player heartline_song SDL2::SDL2)
heartline_module(ui PUBLIC heartline_modes PRIVATE imgui stb)
heartline_module(studio PUBLIC heartline_files heartline_render PRIVATE imgui)
heartline_module(app PUBLIC heartline_files heartline_ui heartline_studio heartline_audio
  PRIVATE imgui nlohmann_json::nlohmann_json)

heartline_program(heartline src/app/main.cpp)
target_link_libraries(heartline PRIVATE heartline_app CLI11::CLI11)

heartline_program(heartline-tool tools/cli/main.cpp tools/cli/commands.cpp)
target_link_libraries(heartline-tool
  PRIVATE heartline_design heartline_files CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

heartline_program(heartline-bench tools/bench/main.cpp tools/bench/banking.cpp)
target_link_libraries(heartline-bench PRIVATE heartline_studio fmt::fmt)

foreach(program heartline heartline-tool heartline-bench)
  heartline_use_common_headers(${program})
endforeach()

if(WIN32)
  include(tools/cmake/windows.cmake)
else()
  include(tools/cmake/package.cmake)
endif()

# The game builds without Catch2; tools/test installs it.
find_package(Catch2 QUIET)
if(Catch2_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
