# Gathers assets/ and the fonts beside the programs, and compiles the shaders in as text.

set(gathered "")
function(heartline_asset source name)
  set(copy "${PROJECT_BINARY_DIR}/assets/${name}")
  add_custom_command(OUTPUT "${copy}" DEPENDS "${source}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${source}" "${copy}" VERBATIM)
  set(gathered ${gathered} "${copy}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets" "assets/*")
foreach(asset IN LISTS assets)
  heartline_asset("${PROJECT_SOURCE_DIR}/assets/${asset}" "${asset}")
endforeach()

macro(heartline_font font family)
  find_file(FONT_${family} "${font}" PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES "opentype/${family}" "${family}" OTF REQUIRED)
  find_file(LICENCE_${family} copyright PATHS "/usr/share/doc/fonts-${family}"
    NO_DEFAULT_PATH REQUIRED)
  heartline_asset("${FONT_${family}}" "fonts/${font}")
  heartline_asset("${LICENCE_${family}}" "fonts/${family}-licence.txt")
endmacro()
heartline_font(Inter-SemiBold.otf inter)
heartline_font(LeagueSpartan-Bold.otf league-spartan)

add_custom_target(heartline_assets DEPENDS ${gathered})

# shaders/ground.vert becomes heartline::glsl::groundVert.
file(GLOB shaders CONFIGURE_DEPENDS "shaders/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(constants "")
foreach(shader IN LISTS shaders)
  get_filename_component(name "${shader}" NAME)
  string(REPLACE ".vert" "Vert" name "${name}")
  string(REPLACE ".frag" "Frag" name "${name}")
  string(REPLACE ".glsl" "" name "${name}")
  file(READ "${shader}" text)
  string(APPEND constants "inline constexpr const char* ${name} = R\"glsl(${text})glsl\";\n")
endforeach()
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/glsl.h" @ONLY
  CONTENT "#pragma once\nnamespace heartline::glsl {\n@constants@}\n")
