metro_layer(VIEW QT Core EXCEPT no_output.cpp pulse_output.cpp)
target_link_libraries(metro_sound PRIVATE Threads::Threads)

# Only the headers are needed: the library is loaded when the first sound plays.
find_path(PULSE_INCLUDE_DIR pulse/pulseaudio.h)
if(LINUX AND PULSE_INCLUDE_DIR)
    target_sources(metro_sound PRIVATE pulse_output.cpp)
    target_include_directories(metro_sound SYSTEM PRIVATE ${PULSE_INCLUDE_DIR})
else()
    message(WARNING "There is no sound library for this build, so the game will be silent.")
    target_sources(metro_sound PRIVATE no_output.cpp)
endif()
