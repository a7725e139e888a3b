# The two programs of Windows, and the folder that the zip and the installer hold. Everything that
# is not Metro's own comes from Debian's packages and from build-qt.sh.
set(windows ${CMAKE_CURRENT_LIST_DIR})
enable_language(RC)
configure_file(${windows}/metro.rc.in metro.rc @ONLY)
target_sources(metro PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/metro.rc)
set_target_properties(metro PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)

# A program either opens a console or is not waited for in one. So there are two, from the same
# objects: Explorer starts metro.exe, and a shell prefers metro.com for the word `metro`.
add_executable(metro_console $<TARGET_OBJECTS:metro>)
target_link_libraries(metro_console PRIVATE metro_window)
set_target_properties(metro_console PROPERTIES
    OUTPUT_NAME metro SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS metro metro_console DESTINATION .)

# Qt and the fonts are a component of their own, since the tests need them too.
function(metro_carry destination)
    install(FILES ${ARGN} DESTINATION ${destination} COMPONENT runtime)
endfunction()

foreach(module Core Gui PrintSupport Sql Widgets)
    metro_carry(. $<TARGET_FILE:Qt6::${module}>)
endforeach()
foreach(library libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    metro_carry(. ${path})
endforeach()
metro_carry(. ${windows}/qt.conf)
metro_carry(platforms $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin>)
metro_carry(sqldrivers $<TARGET_FILE:Qt6::QSQLiteDriverPlugin>)

file(GLOB catalogues RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
list(TRANSFORM catalogues REPLACE "metro_(.*)\\.ts" "/usr/share/qt6/translations/qtbase_\\1.qm")
metro_carry(translations ${catalogues})

file(GLOB cabin /usr/share/fonts/opentype/cabin/*.otf)
metro_carry(fonts ${cabin} /usr/share/fonts/truetype/adf/IrianisADFStyleStd-Bold.otf
    /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf)

file(STRINGS ${QT6_INSTALL_PREFIX}/version qt_source_version)
configure_file(${windows}/about.txt.in about.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/about.txt DESTINATION licences RENAME About.txt)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME Metro.txt)
install(DIRECTORY ${QT6_INSTALL_PREFIX}/licences/ DESTINATION licences/Qt)
install(DIRECTORY /usr/share/common-licenses DESTINATION licences REGEX "/(GFDL|L?GPL)$" EXCLUDE)
set(names Cabin Irianis DejaVu GCC MinGW-w64 NSIS Qt-translations SQLite)
set(packages fonts-cabin fonts-adf-irianis fonts-dejavu-core gcc-mingw-w64-base mingw-w64-common
    nsis-common qt6-translations-l10n libsqlite3-0)
foreach(name package IN ZIP_LISTS names packages)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${name}.txt)
endforeach()
