add_library(heartline_options INTERFACE)
target_include_directories(heartline_options INTERFACE "${PROJECT_SOURCE_DIR}/include")
# Fused multiply-adds would make a ride's timing differ between compilers and processors.
if(MSVC)
  target_compile_options(heartline_options INTERFACE /fp:precise /utf-8 /bigobj /W3)
else()
  target_compile_options(heartline_options INTERFACE
    -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
endif()
if(WIN32)
  target_compile_definitions(heartline_options INTERFACE SDL_MAIN_HANDLED NOMINMAX)
endif()
# To Clang, one file's private names would seem shadowed by many of the next file's. tools/lint has
# it look at each by itself.
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
  target_compile_options(heartline_options INTERFACE -Wno-shadow)
endif()

# A target of that name that precompiles the header, for others to reuse.
function(heartline_precompile name header)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/empty.cpp" CONTENT "")
  add_library(${name} OBJECT "${PROJECT_BINARY_DIR}/generated/empty.cpp")
  target_link_libraries(${name} PRIVATE heartline_options glm::glm fmt::fmt)
  target_precompile_headers(${name} PRIVATE "${header}")
endfunction()
heartline_precompile(heartline_common tools/cmake/common.hpp)

# Under the sanitizers, these take longer to optimise than they run for.
set(unoptimised_targets "")
if(HEARTLINE_SANITIZED)
  set(unoptimised_targets heartline heartline-tool heartline_app heartline_studio heartline_ui)
  if(CMAKE_CXX_FLAGS MATCHES "=thread") # It runs no tests.
    list(APPEND unoptimised_targets heartline_files heartline_modes heartline_player heartline_song)
  endif()
  heartline_precompile(heartline_unoptimised tools/cmake/common.hpp)
  target_compile_options(heartline_unoptimised PRIVATE -O0)
endif()

function(heartline_use_common_headers target)
  target_link_libraries(${target} PRIVATE fmt::fmt) # Its macros must match theirs.
  if(target IN_LIST unoptimised_targets)
    target_compile_options(${target} PRIVATE -O0)
    target_precompile_headers(${target} REUSE_FROM heartline_unoptimised)
  else()
    target_precompile_headers(${target} REUSE_FROM heartline_common)
  endif()
endfunction()

# Takes the other system's files out of that list: NAME_posix.cpp or NAME_windows.cpp.
function(heartline_for_this_system list)
  set(sources ${${list}})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
    set(own ${sources})
    list(FILTER own INCLUDE REGEX "_windows\\.cpp$")
    # The macros of windows.h, such as `near`, must reach no other file.
    set_source_files_properties(${own} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  else()
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  set(${list} ${sources} PARENT_SCOPE)
endfunction()

# A library of src/<name>/. The other arguments go to target_link_libraries.
function(heartline_module name)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  heartline_for_this_system(sources)
  add_library(heartline_${name} STATIC ${sources})
  target_link_libraries(heartline_${name} PUBLIC heartline_options ${ARGN})
  heartline_use_common_headers(heartline_${name})
endfunction()

# A program that finds the assets beside itself. The other arguments are its sources.
function(heartline_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE heartline_options)
  target_compile_definitions(${name} PRIVATE HEARTLINE_VERSION="${PROJECT_VERSION}")
  add_dependencies(${name} heartline_assets)
endfunction()
