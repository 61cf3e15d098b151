# The Windows programs' resources, and what `cmake --install` gathers for tools/windows to pack.
enable_language(RC)
set_target_properties(heartline PROPERTIES WIN32_EXECUTABLE ON) # No console window.
if(MSVC)
  target_link_options(heartline PRIVATE /ENTRY:mainCRTStartup)
endif()
foreach(program heartline heartline-tool)
  configure_file(tools/package/heartline.rc.in "generated/${program}.rc" @ONLY)
  target_sources(${program} PRIVATE "${PROJECT_BINARY_DIR}/generated/${program}.rc")
  target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()

install(TARGETS heartline heartline-tool RUNTIME DESTINATION .)
install(DIRECTORY "${PROJECT_BINARY_DIR}/assets" docs DESTINATION .)
install(FILES README.md CHANGELOG.md DESTINATION .)

# vcpkg puts its DLLs beside the programs by itself.
if(CMAKE_CROSSCOMPILING)
  file(GLOB libraries "${CMAKE_FIND_ROOT_PATH}/bin/*.dll")
  file(COPY ${libraries} DESTINATION "${PROJECT_BINARY_DIR}")
  install(DIRECTORY "${CMAKE_FIND_ROOT_PATH}/licences" DESTINATION . PATTERN catch2.txt EXCLUDE)
endif()
install(DIRECTORY "${PROJECT_BINARY_DIR}/" DESTINATION . FILES_MATCHING PATTERN "*.dll"
  REGEX "/(CMakeFiles|Testing|assets|generated|glad|tests|vcpkg_installed)$" EXCLUDE)
