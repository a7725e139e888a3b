include(GNUInstallDirs)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(app_id games.metro.Metro)

if(WIN32)
    include(${PROJECT_SOURCE_DIR}/resources/windows/package.cmake)
    return()
elseif(APPLE)
    target_sources(metro PRIVATE ${desktop}/metro.icns)
    set_source_files_properties(${desktop}/metro.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(metro PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${desktop}/Info.plist.in)
    install(TARGETS metro BUNDLE DESTINATION . RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_app_script(TARGET metro FILENAME_VARIABLE deploy_script)
    else()
        qt_generate_deploy_app_script(TARGET metro OUTPUT_SCRIPT deploy_script)
    endif()
    install(SCRIPT ${deploy_script})
    return()
endif()

# Debian wants manuals and release notes compressed, and without a time stamp.
function(install_compressed source name destination)
    add_custom_command(OUTPUT ${name} COMMAND gzip -9nc ${source} > ${name} DEPENDS ${source})
    add_custom_target(compress_${name} ALL DEPENDS ${name})
    add_dependencies(metro compress_${name})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${destination})
endfunction()

set(share ${CMAKE_INSTALL_DATAROOTDIR})
set_target_properties(metro PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS metro)
install(FILES ${desktop}/${app_id}.desktop DESTINATION ${share}/applications)
install(FILES ${desktop}/${app_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${desktop}/${app_id}.xml DESTINATION ${share}/mime/packages)
install(FILES ${desktop}/metro.bash DESTINATION ${share}/bash-completion/completions RENAME metro)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/metro.svg
    DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/metro RENAME copyright)
install_compressed(${desktop}/metro.6 metro.6.gz ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(${desktop}/changelog changelog.gz ${share}/doc/metro)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME metro)
set(CPACK_PACKAGE_CONTACT "The Metro contributors <noreply@example.org>"
    CACHE STRING "Who answers for the package; the default is a placeholder")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tile-laying board game about metro lines")
set(CPACK_PACKAGE_DESCRIPTION "An unofficial edition of Dirk Henn's game, for two to six people or computers,
in English, French and Dutch. It has a tutorial, sixteen opponents, a review
of your moves and a score sheet to print.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" demands /usr/games, which is not on the path of root or of most scripts.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time, which the scan of linked libraries cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, qt6-translations-l10n, fonts-dejavu-core, fonts-cabin, fonts-adf-irianis")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpulse0, qt6-wayland, shared-mime-info, fonts-noto-color-emoji")
include(CPack)
