metro_library(metro_sheet QT exports.cpp paper_text.cpp score_sheet.cpp)
target_link_libraries(metro_sheet PUBLIC metro_board PRIVATE Qt6::Svg)
