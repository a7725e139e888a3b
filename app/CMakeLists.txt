qt_add_executable(metro MACOSX_BUNDLE
    command.cpp command_line.cpp hint_command.cpp main.cpp match_command.cpp print_command.cpp rate_command.cpp review_command.cpp
    show_command.cpp window_command.cpp)
target_link_libraries(metro PRIVATE metro_window)
target_compile_definitions(metro PRIVATE METRO_VERSION="${PROJECT_VERSION}")
set_target_properties(metro PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(install.cmake)
