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

# Fontconfig knows where a system keeps its fonts. HEARTLINE_FONTS names a folder to look in first.
set(HEARTLINE_FONTS "" CACHE PATH "A folder with Inter-SemiBold and LeagueSpartan-Bold")
execute_process(COMMAND fc-list --format "%{file};" OUTPUT_VARIABLE known_fonts ERROR_QUIET)
macro(heartline_font font family)
  set(found "")
  if(HEARTLINE_FONTS)
    file(GLOB_RECURSE found "${HEARTLINE_FONTS}/*")
  endif()
  list(APPEND found ${known_fonts})
  list(FILTER found INCLUDE REGEX "/${font}\\.[ot]tf$")
  if(NOT found)
    message(FATAL_ERROR "Install the font ${font}, or name its folder with -DHEARTLINE_FONTS=.")
  endif()
  list(GET found 0 found)
  heartline_asset("${found}" "fonts/${font}.otf")
  string(REGEX REPLACE "/fonts/.*" "" share "${found}")
  # Each font holds its own notice. Where its package has the full terms, those go beside it.
  find_file(LICENCE_${family} NAMES copyright OFL.txt LICENSE.txt NO_CMAKE_FIND_ROOT_PATH
    NO_DEFAULT_PATH PATHS "${HEARTLINE_FONTS}" "${share}"
    PATH_SUFFIXES "${family}" "doc/fonts-${family}" "licenses/${family}-font")
  if(LICENCE_${family})
    heartline_asset("${LICENCE_${family}}" "fonts/${family}-licence.txt")
  endif()
endmacro()
heartline_font(Inter-SemiBold inter)
heartline_font(LeagueSpartan-Bold league-spartan)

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
