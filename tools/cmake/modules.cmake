add_library(heartline_options INTERFACE)
target_include_directories(heartline_options INTERFACE "${PROJECT_SOURCE_DIR}/include")
# Fused multiply-adds would make a ride's timing differ between compilers and processors.
target_compile_options(heartline_options INTERFACE
  -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)

# A library of src/<name>/. The other arguments go to target_link_libraries.
function(heartline_module name)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(heartline_${name} STATIC ${sources})
  target_link_libraries(heartline_${name} PUBLIC heartline_options ${ARGN})
endfunction()

# A program that finds the assets beside itself. The other arguments are its sources.
function(heartline_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE heartline_options)
  target_compile_definitions(${name} PRIVATE HEARTLINE_VERSION="${PROJECT_VERSION}")
  add_dependencies(${name} heartline_assets)
endfunction()
