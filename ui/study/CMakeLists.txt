metro_library(metro_study QT
    exercise_page.cpp retry_page.cpp review_graph.cpp review_page.cpp review_summary.cpp study_page.cpp
    tutorial_page.cpp)
target_link_libraries(metro_study PUBLIC metro_panels)
