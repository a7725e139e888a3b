# The weights are compiled in, so that this library needs no file and no toolkit.
foreach(network board_network line_network)
    set(weights ${PROJECT_SOURCE_DIR}/resources/data/${network}.bin)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
    file(READ ${weights} bytes HEX)
    string(REGEX REPLACE "(..)(..)" "0x\\2\\1," words "${bytes}")
    file(CONFIGURE OUTPUT ${network}.inc CONTENT "${words}\n")
endforeach()

metro_layer(USES rules)
target_include_directories(metro_ai PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(metro_ai PUBLIC Threads::Threads)

# The search is a hundred times slower unoptimised, too slow to play against in a debug build.
if(NOT MSVC)
    target_compile_options(metro_ai PRIVATE -O3)
    target_compile_options(metro_rules PRIVATE -O3)
endif()

file(GLOB training CONFIGURE_DEPENDS training/*.cpp)
add_executable(metro_train EXCLUDE_FROM_ALL ${training})
# Fused multiply-adds would round otherwise, and the weights would differ between processors.
target_compile_options(metro_train PRIVATE -O3 -march=native -ffp-contract=off -fno-math-errno)
target_link_libraries(metro_train PRIVATE metro_ai)

file(GLOB mining CONFIGURE_DEPENDS mining/*.cpp)
add_executable(metro_mine EXCLUDE_FROM_ALL ${mining})
target_link_libraries(metro_mine PRIVATE metro_ai)
