metro_library(metro_window QT
    appearance.cpp file_controller.cpp game_page.cpp main_window.cpp menus.cpp page_stack.cpp
    print_controller.cpp settings_menus.cpp)
target_link_libraries(metro_window PUBLIC metro_dialogs metro_study PRIVATE metro_sheet Qt6::PrintSupport)
