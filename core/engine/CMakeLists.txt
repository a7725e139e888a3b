# The weights are compiled in, so that this library needs no file and no toolkit.
foreach(network board_network line_network)
    set(weights ${PROJECT_SOURCE_DIR}/resources/data/${network}.bin)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
    file(READ ${weights} bytes HEX)
    string(REGEX REPLACE "(..)(..)" "0x\\2\\1," words "${bytes}")
    file(CONFIGURE OUTPUT ${network}.inc CONTENT "${words}\n")
endforeach()

metro_layer(USES rules)
target_include_directories(metro_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(metro_engine PUBLIC Threads::Threads)

# MinGW's GCC does not align the stack for AVX2, and would crash where it spills a register.
if(MINGW)
    target_compile_options(metro_engine PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

# The search is a hundred times slower unoptimised, too slow to play against in a debug build.
if(NOT MSVC)
    target_compile_options(metro_engine PRIVATE -O3)
    target_compile_options(metro_rules PRIVATE -O3)
endif()
