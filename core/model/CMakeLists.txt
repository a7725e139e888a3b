metro_library(metro_model QT
    adviser.cpp advice_text.cpp career.cpp computer_seats.cpp game_document.cpp game_model.cpp
    languages.cpp lesson.cpp line_table_model.cpp move_list_model.cpp narrator.cpp session.cpp
    turn_controller.cpp)
target_link_libraries(metro_model PUBLIC metro_ai metro_storage Qt6::Gui Qt6::Concurrent)
