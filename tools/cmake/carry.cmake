# CPack runs this on the staged files. For the .tar.gz it adds every library that the programs need,
# but for those that must be the system's own: its C and C++ runtimes, OpenGL and the window system.
if(NOT CPACK_GENERATOR STREQUAL TGZ)
  return()
endif()
file(GLOB_RECURSE programs "${CPACK_TEMPORARY_DIRECTORY}/heartline-tool")
list(FILTER programs INCLUDE REGEX "/lib/heartline/heartline-tool$")
get_filename_component(home "${programs}" DIRECTORY)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${home}/heartline" "${home}/heartline-tool"
  RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|stdc\\+\\+|gcc_s)\\.so" "^lib(E?GL|gbm|drm)"
    "^lib(X11|Xext|xcb|wayland-client)[-.]" "^libfontconfig")
file(MAKE_DIRECTORY "${home}/libraries")
foreach(library IN LISTS libraries)
  get_filename_component(name "${library}" NAME)
  file(REAL_PATH "${library}" real)
  file(COPY_FILE "${real}" "${home}/libraries/${name}")
  # With no search path of its own, it follows the program's.
  file(RPATH_REMOVE FILE "${home}/libraries/${name}")

  get_filename_component(real "${real}" NAME)
  execute_process(COMMAND dpkg-query --search "*/${real}" OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX REPLACE ":.*" "" owner "${owner}")
  find_file(notice_${owner} copyright PATHS ${CPACK_HEARTLINE_PREFIXES}
    PATH_SUFFIXES "share/doc/${owner}" NO_DEFAULT_PATH)
  if(notice_${owner})
    file(COPY_FILE "${notice_${owner}}" "${home}/../../share/doc/heartline/licences/${owner}.txt")
  endif()
endforeach()
