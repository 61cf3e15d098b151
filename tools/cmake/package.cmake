# `cmake --install` and `cpack`. The programs find their assets beside themselves, so all three go
# in one folder and bin/ gets links. Nothing names the prefix, and the tree can be moved.
install(TARGETS heartline heartline-tool RUNTIME DESTINATION lib/heartline)
# The .tar.gz carries libraries there. This kind of search path holds for what they need too.
set_target_properties(heartline heartline-tool PROPERTIES INSTALL_RPATH "$ORIGIN/libraries")
foreach(program heartline heartline-tool)
  target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
endforeach()
install(DIRECTORY "${PROJECT_BINARY_DIR}/assets" DESTINATION lib/heartline)

set(staged "${PROJECT_BINARY_DIR}/staged")
file(MAKE_DIRECTORY "${staged}")
foreach(program heartline heartline-tool)
  file(CREATE_LINK "../lib/heartline/${program}" "${staged}/${program}" SYMBOLIC)
  install(FILES "${staged}/${program}" DESTINATION bin)
  execute_process(COMMAND gzip -9nc "${PROJECT_SOURCE_DIR}/tools/package/${program}.6"
    OUTPUT_FILE "${staged}/${program}.6.gz" COMMAND_ERROR_IS_FATAL ANY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "tools/package/${program}.6")
  install(FILES "${staged}/${program}.6.gz" DESTINATION share/man/man6)
endforeach()

install(FILES "${staged}/heartline" DESTINATION games) # Where Debian looks for one.
install(FILES tools/package/heartline.desktop DESTINATION share/applications)
install(FILES tools/package/heartline.xml DESTINATION share/mime/packages)
install(FILES tools/package/game.heartline.Heartline.metainfo.xml DESTINATION share/metainfo)
execute_process(COMMAND gzip -9nc "${PROJECT_SOURCE_DIR}/tools/package/changelog"
  OUTPUT_FILE "${staged}/changelog.gz" COMMAND_ERROR_IS_FATAL ANY)
install(FILES tools/package/copyright "${staged}/changelog.gz" CHANGELOG.md
  DESTINATION share/doc/heartline)
install(FILES tools/package/heartline.svg DESTINATION share/icons/hicolor/scalable/apps)
install(DIRECTORY docs/ DESTINATION share/doc/heartline
  REGEX "/(loop.gif|meadow.jpg|canyon.jpg|peaks.jpg|neon.jpg)$" EXCLUDE) # Those are the README's.

# The licences of the libraries whose code is compiled in. The fonts' are beside the fonts.
foreach(package libimgui-dev libglm-dev libcli11-dev nlohmann-json3-dev libstb-dev python3-glad)
  find_file(NOTICE_${package} copyright PATHS ${CMAKE_SYSTEM_PREFIX_PATH}
    PATH_SUFFIXES "share/doc/${package}" NO_DEFAULT_PATH)
  if(NOTICE_${package})
    install(FILES "${NOTICE_${package}}" DESTINATION share/doc/heartline/licences
      RENAME "${package}.txt")
  endif()
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME heartline)
set(CPACK_PACKAGE_CONTACT "The Heartline developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "rollercoaster dodging game")
set(CPACK_PACKAGE_DESCRIPTION
  "Ride a coaster, dodge, duck and jump. Every ride is proved fair, and a\nstudio builds new ones.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/tools/cmake/carry.cmake")
set(CPACK_HEARTLINE_PREFIXES ${CMAKE_SYSTEM_PREFIX_PATH})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL opens these while the game runs, so no linker knows of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1")
include(CPack)
