file(GLOB data_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    jobs/*.jsonl lessons/*.metro lessons/*.jsonl puzzles/*.jsonl)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent -nounfinished)

qt_add_resources(metro_storage data PREFIX / FILES ${data_files})
qt_add_resources(metro_text translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})
