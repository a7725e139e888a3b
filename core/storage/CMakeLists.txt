metro_library(metro_storage QT
    autosave.cpp files.cpp json_field.cpp json_text.cpp preferences.cpp record.cpp
    refusal_text.cpp save_format.cpp saved_game.cpp)
target_link_libraries(metro_storage PUBLIC metro_rules Qt6::Core)
