metro_library(metro_board QT
    accessible_board.cpp board_geometry.cpp board_items.cpp board_painter.cpp board_scene.cpp
    board_view.cpp emblem.cpp overlay_painter.cpp score_chart.cpp theme.cpp tile_painter.cpp
    train_item.cpp)
target_link_libraries(metro_board PUBLIC metro_model Qt6::Widgets)
