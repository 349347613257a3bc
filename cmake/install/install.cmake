# What `cmake --install` and the Debian package hold. The build folder has `share` and `libexec` too, so
# the program finds its files in one way.
set(here ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS rallytwin DESTINATION bin)
install(DIRECTORY assets DESTINATION share/rallytwin USE_SOURCE_PERMISSIONS
        PATTERN __pycache__ EXCLUDE)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/rallytwin)
install(FILES LICENSE DESTINATION share/doc/rallytwin RENAME copyright)
install(DIRECTORY docs DESTINATION share/doc/rallytwin PATTERN make EXCLUDE)

if(RALLYTWIN_VIEWER)
  install(DIRECTORY shaders DESTINATION share/rallytwin)
  install(FILES ${here}/rallytwin.desktop DESTINATION share/applications)
  install(FILES ${here}/rallytwin.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

if(with_chips)
  install(TARGETS rallytwin_chips DESTINATION libexec/rallytwin)
  install(FILES ${arm_images} firmware/chips/cpld/tile_cpld.vhd DESTINATION share/rallytwin/firmware)
endif()

# The manual page is the program's own help, so it cannot fall behind.
install(CODE "execute_process(
  COMMAND help2man --no-info --version-string ${PROJECT_VERSION} --include manual_page.h2m
          [[$<TARGET_FILE:rallytwin>]]
  COMMAND gzip -9n
  WORKING_DIRECTORY [[${here}]] OUTPUT_FILE [[${PROJECT_BINARY_DIR}/rallytwin.1.gz]]
  COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${PROJECT_BINARY_DIR}/rallytwin.1.gz DESTINATION share/man/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The rallytwin authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "3D viewer and digital twin for a Robo Rally board")
set(CPACK_PACKAGE_DESCRIPTION
  "Plays, watches, replays and tunes a Robo Rally board that plays itself, over a\n"
  "serial line or on a software twin that runs the same tile and robot code.")
list(JOIN CPACK_PACKAGE_DESCRIPTION "" CPACK_PACKAGE_DESCRIPTION)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION electronics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3)
if(RALLYTWIN_VIEWER)
  # Fonts and GL drivers are opened while it runs, so the linker knows nothing of them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-inter, fonts-fork-awesome, libgl1, libegl1, libglx-mesa0, libegl-mesa0, libgl1-mesa-dri")
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", ffmpeg, fonts-wqy-microhei")
endif()
include(CPack)
