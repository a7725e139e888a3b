metro_library(metro_panels QT
    column_layout.cpp detail_tabs.cpp hand_view.cpp icons.cpp player_row.cpp result_panel.cpp score_panel.cpp
    status_line.cpp table_widget.cpp turn_panel.cpp unseen_tiles.cpp widgets.cpp)
target_link_libraries(metro_panels PUBLIC metro_board PRIVATE Qt6::Svg)
