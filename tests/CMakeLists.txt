find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(benchmark QUIET)

add_custom_target(metro_all_tests DEPENDS metro)

# Test classes share a few programs, which builds far faster than one each. ctest still runs each
# file by itself, as `PROGRAM FILE_STEM`.
function(metro_tests program)
    add_executable(${program} ${ARGN})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE metro_test_main)
    # Optimising the tests takes longer than it saves.
    target_compile_options(${program} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_dependencies(metro_all_tests ${program})
    foreach(file IN LISTS ARGN)
        get_filename_component(stem ${file} NAME_WE)
        add_test(NAME ${stem} COMMAND ${program} ${stem})
    endforeach()
endfunction()

add_library(metro_test_support STATIC
    support/dialog_script.cpp support/games.cpp support/inspection.cpp support/monkey.cpp
    support/painted_text.cpp support/system.cpp
    support/test_library.cpp support/test_window.cpp)
target_link_libraries(metro_test_support PUBLIC metro_window Qt6::Test)
if(LINUX)
    target_sources(metro_test_support PRIVATE support/platform_linux.cpp)
    target_link_libraries(metro_test_support PRIVATE ${CMAKE_DL_LIBS})
else()
    target_sources(metro_test_support PRIVATE support/platform_other.cpp)
endif()
target_compile_definitions(metro_test_support PUBLIC
    METRO_VERSION="${PROJECT_VERSION}"
    METRO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" METRO_PROGRAM="$<TARGET_FILE:metro>")
add_library(metro_test_main STATIC support/main.cpp)
target_link_libraries(metro_test_main PUBLIC metro_test_support)

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS app/*_test.cpp core/*_test.cpp translations/*_test.cpp)
list(FILTER core_tests EXCLUDE REGEX "/properties_test.cpp$")
metro_tests(metro_core_tests ${core_tests})
add_executable(metro_eraser support/eraser.cpp)
target_link_libraries(metro_eraser PRIVATE metro_storage)
target_compile_definitions(metro_core_tests PRIVATE METRO_ERASER="$<TARGET_FILE:metro_eraser>")
add_dependencies(metro_core_tests metro metro_eraser)

file(GLOB window_tests CONFIGURE_DEPENDS ui/*_test.cpp)
metro_tests(metro_window_tests ${window_tests})
# Made-up drag events have no constructor that suits both Qt 6.4 and the newest Qt.
target_compile_definitions(metro_window_tests PRIVATE QT_WARN_DEPRECATED_UP_TO=0x060400)
foreach(scale 1.25 1.5 2)
    add_test(NAME layout_test_at_${scale} COMMAND metro_window_tests layout_test clicksLandAndTrackHasNoSeams)
    set_tests_properties(layout_test_at_${scale} PROPERTIES
        ENVIRONMENT "QT_SCALE_FACTOR=${scale};WINEQT_SCALE_FACTOR=${scale}")
endforeach()

add_test(NAME every_page_test_at_1366x768 COMMAND metro_window_tests every_page_test)
set_tests_properties(every_page_test PROPERTIES ENVIRONMENT METRO_SCREEN=1024x600)
set_tests_properties(every_page_test_at_1366x768 PROPERTIES ENVIRONMENT METRO_SCREEN=1366x768)

# The longest begin first, so that no core waits for them at the end.
set_tests_properties(every_page_test every_page_test_at_1366x768 monkey_test evening_test
    review_page_test PROPERTIES COST 100)

add_executable(metro_sound_player desktop/sound_player.cpp)
target_link_libraries(metro_sound_player PRIVATE metro_sound)

# Debian has RapidCheck only as a library for Linux.
if(NOT WIN32)
    find_package(rapidcheck REQUIRED)
    metro_tests(metro_property_tests core/properties_test.cpp)
    target_link_libraries(metro_property_tests PRIVATE rapidcheck)
    set_tests_properties(properties_test PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=300")
endif()

add_subdirectory(fingerprint)
if(LINUX)
    add_dependencies(metro_all_tests metro_fingerprint)
    add_test(NAME fingerprint_without_avx2 COMMAND sh -ec
        [[with=$("$0"); without=$(METRO_NO_AVX2=1 "$0"); test "$with" = "$without"]]
        $<TARGET_FILE:metro_fingerprint>)
endif()

if(WIN32)
    # The tests find Qt's libraries in its own folder, and the rest where the package has them.
    # Wine passes on a variable of Qt's only if WINE comes before its name.
    get_directory_property(all_tests TESTS)
    set_property(TEST ${all_tests} APPEND PROPERTY ENVIRONMENT
        "WINEPATH=${PROJECT_BINARY_DIR}\\;${QT6_INSTALL_PREFIX}/bin"
        WINEQT_PLUGIN_PATH=${QT6_INSTALL_PREFIX}/plugins WINEQT_QPA_FONTDIR=${PROJECT_BINARY_DIR}/fonts
        WINEQT_FORCE_STDERR_LOGGING=1)
    file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nTranslations = ../translations\n")
endif()

add_library(metro_test_players STATIC bench/flat_player.cpp bench/habits.cpp bench/people.cpp)
target_link_libraries(metro_test_players PUBLIC metro_analysis)
target_link_libraries(metro_core_tests PRIVATE metro_test_players)
file(GLOB trials CONFIGURE_DEPENDS bench/*_trial.cpp)
add_executable(metro_strength bench/strength.cpp ${trials})
target_link_libraries(metro_strength PRIVATE metro_progress metro_test_players)

add_executable(metro_judgement bench/judgement.cpp bench/odds_fit.cpp bench/stored_rows.cpp)
target_link_libraries(metro_judgement PRIVATE metro_analysis)

if(benchmark_FOUND)
    add_executable(metro_bench EXCLUDE_FROM_ALL bench/library.cpp bench/speed.cpp)
    target_link_libraries(metro_bench PRIVATE metro_test_support benchmark::benchmark)
endif()

# Without libFuzzer it is only compiled, which keeps it from rotting.
add_library(metro_fuzz_target OBJECT fuzz/readers.cpp)
target_link_libraries(metro_fuzz_target PUBLIC metro_storage)
if(METRO_FUZZ)
    add_executable(metro_fuzz)
    target_link_libraries(metro_fuzz PRIVATE metro_fuzz_target)
    target_link_options(metro_fuzz PRIVATE -fsanitize=fuzzer)
endif()
