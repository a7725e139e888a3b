file(GLOB training CONFIGURE_DEPENDS training/*.cpp)
add_executable(metro_train EXCLUDE_FROM_ALL ${training})
# Fused multiply-adds would round otherwise, and the weights would differ between processors.
target_compile_options(metro_train PRIVATE -O3 -march=native -ffp-contract=off -fno-math-errno)
target_link_libraries(metro_train PRIVATE metro_engine)

file(GLOB mining CONFIGURE_DEPENDS mining/*.cpp)
add_executable(metro_mine EXCLUDE_FROM_ALL ${mining})
target_link_libraries(metro_mine PRIVATE metro_analysis)
