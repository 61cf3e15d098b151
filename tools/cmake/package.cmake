# `cmake --install` and `cpack`. The programs find their assets beside themselves, so all three go
# in one folder and bin/ gets links. Nothing names the prefix, and the tree can be moved.
install(TARGETS heartline heartline-tool RUNTIME DESTINATION lib/heartline)
install(DIRECTORY "${PROJECT_BINARY_DIR}/assets" DESTINATION lib/heartline)

set(staged "${PROJECT_BINARY_DIR}/staged")
file(MAKE_DIRECTORY "${staged}")
foreach(program heartline heartline-tool)
  file(CREATE_LINK "../lib/heartline/${program}" "${staged}/${program}" SYMBOLIC)
  install(FILES "${staged}/${program}" DESTINATION bin)
  file(ARCHIVE_CREATE OUTPUT "${staged}/${program}.6.gz" FORMAT raw COMPRESSION GZip
    PATHS "${PROJECT_SOURCE_DIR}/tools/package/${program}.6")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "tools/package/${program}.6")
  install(FILES "${staged}/${program}.6.gz" DESTINATION share/man/man6)
endforeach()

install(FILES tools/package/heartline.desktop DESTINATION share/applications)
install(FILES tools/package/heartline.svg DESTINATION share/icons/hicolor/scalable/apps)
install(DIRECTORY docs/ DESTINATION share/doc/heartline
  REGEX "/(loop.gif|meadow.jpg|canyon.jpg|peaks.jpg|neon.jpg)$" EXCLUDE) # Those are the README's.

# The licences of the libraries whose code is compiled in. The fonts' are beside the fonts.
foreach(package libimgui-dev libglm-dev libcli11-dev nlohmann-json3-dev python3-glad)
  install(FILES "/usr/share/doc/${package}/copyright" OPTIONAL
    DESTINATION share/doc/heartline/licences RENAME "${package}.txt")
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME heartline)
set(CPACK_PACKAGE_CONTACT "The Heartline developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "rollercoaster dodging game")
set(CPACK_PACKAGE_DESCRIPTION
  "Ride a coaster, dodge, duck and jump. Every ride is proved fair, and a\nstudio builds new ones.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL opens these while the game runs, so no linker knows of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1")
include(CPack)
