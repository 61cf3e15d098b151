find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 REQUIRED)

# These describe themselves differently on each system, or not at all, so they go by file name.
add_library(songs INTERFACE)
foreach(library sndfile soxr kissfft-float)
  find_library(LIBRARY_${library} ${library} REQUIRED)
  target_link_libraries(songs INTERFACE "${LIBRARY_${library}}")
endforeach()
foreach(header sndfile.h soxr.h kiss_fftr.h)
  find_path(HEADER_${header} ${header} PATH_SUFFIXES kissfft REQUIRED)
  target_include_directories(songs SYSTEM INTERFACE "${HEADER_${header}}")
endforeach()

find_package(Threads REQUIRED)
if(WIN32)
  set(system_libraries ole32 shell32 uuid)
else()
  find_package(Fontconfig REQUIRED)
  set(system_libraries Fontconfig::Fontconfig)
endif()

# Most systems have only stb's headers, which hold its code too.
find_path(STB_HEADERS stb_image_write.h PATH_SUFFIXES stb REQUIRED)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/stb.c" CONTENT [[
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
]])
add_library(stb STATIC "${PROJECT_BINARY_DIR}/generated/stb.c")
target_include_directories(stb SYSTEM PUBLIC "${STB_HEADERS}")

# Debian's and conda-forge's libraries both hold the SDL and OpenGL 3 back ends, but they describe
# themselves in different ways, so the files are looked for by name.
find_library(IMGUI_LIBRARY imgui REQUIRED)
find_path(IMGUI_HEADERS imgui.h PATH_SUFFIXES imgui REQUIRED)
find_path(IMGUI_BACKENDS imgui_impl_opengl3.h
  HINTS "${IMGUI_HEADERS}" PATH_SUFFIXES backends NO_DEFAULT_PATH REQUIRED)
add_library(imgui UNKNOWN IMPORTED)
set_target_properties(imgui PROPERTIES IMPORTED_LOCATION "${IMGUI_LIBRARY}")
target_include_directories(imgui SYSTEM INTERFACE "${IMGUI_HEADERS}" "${IMGUI_BACKENDS}")
target_link_libraries(imgui INTERFACE stb SDL2::SDL2 ${CMAKE_DL_LIBS} $<$<BOOL:${WIN32}>:imm32>)

# --reproducible keeps glad off the network.
find_program(GLAD glad REQUIRED)
set(glad_folder "${PROJECT_BINARY_DIR}/glad")
add_custom_command(
  OUTPUT "${glad_folder}/src/gl.c" "${glad_folder}/include/glad/gl.h"
  COMMAND "${GLAD}" --quiet --reproducible --api gl:core=3.3
          --extensions GL_KHR_debug,GL_ARB_ES2_compatibility,GL_EXT_texture_filter_anisotropic
          --out-path "${glad_folder}" c
  VERBATIM)
add_library(glad STATIC "${glad_folder}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_folder}/include")
