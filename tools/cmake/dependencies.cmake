find_package(PkgConfig REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(songs REQUIRED IMPORTED_TARGET sndfile>=1.1 soxr kissfft-float)

find_package(Threads REQUIRED)

# Debian's and conda-forge's libraries both hold the SDL and OpenGL 3 back ends, but they describe
# themselves in different ways, so the files are looked for by name.
find_library(IMGUI_LIBRARY imgui REQUIRED)
find_path(IMGUI_HEADERS imgui.h PATH_SUFFIXES imgui REQUIRED)
find_path(IMGUI_BACKENDS imgui_impl_opengl3.h
  HINTS "${IMGUI_HEADERS}" PATH_SUFFIXES backends NO_DEFAULT_PATH REQUIRED)
add_library(imgui UNKNOWN IMPORTED)
set_target_properties(imgui PROPERTIES IMPORTED_LOCATION "${IMGUI_LIBRARY}")
target_include_directories(imgui SYSTEM INTERFACE "${IMGUI_HEADERS}" "${IMGUI_BACKENDS}")
target_link_libraries(imgui INTERFACE PkgConfig::stb SDL2::SDL2 ${CMAKE_DL_LIBS})

# --reproducible keeps glad off the network.
find_program(GLAD glad REQUIRED)
set(glad_folder "${PROJECT_BINARY_DIR}/glad")
add_custom_command(
  OUTPUT "${glad_folder}/src/gl.c" "${glad_folder}/include/glad/gl.h"
  COMMAND "${GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug
          --out-path "${glad_folder}" c
  VERBATIM)
add_library(glad STATIC "${glad_folder}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_folder}/include")
