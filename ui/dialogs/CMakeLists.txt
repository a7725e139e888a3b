metro_library(metro_dialogs QT
    keys_dialog.cpp messages.cpp new_game_dialog.cpp players_dialog.cpp players_editor.cpp
    record_dialog.cpp rule_pictures.cpp rules_dialog.cpp welcome_dialog.cpp)
target_link_libraries(metro_dialogs PUBLIC metro_panels)
