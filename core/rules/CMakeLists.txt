metro_library(metro_rules
    board.cpp deck.cpp game_state.cpp level.cpp position.cpp route.cpp rules.cpp)
