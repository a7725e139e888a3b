cmake_minimum_required(VERSION 3.25)
project(Metro VERSION 1.0.0 DESCRIPTION "Tile-laying board game about metro lines" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# moc needs no library to be built first, so the layers can compile side by side.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
option(BUILD_TESTING "Build the tests and benchmarks, which need Linux" ${LINUX})

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools PrintSupport Svg Widgets)

if(MSVC)
    add_compile_options(/W4 /utf-8 /constexpr:steps10000000)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor)
endif()
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH)
include_directories(${PROJECT_SOURCE_DIR})

# One layer of the program. With QT it may hold QObjects; without, it sees no toolkit at all.
function(metro_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg QT "" "")
    add_library(${name} STATIC ${arg_UNPARSED_ARGUMENTS})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_QT})
endfunction()

add_subdirectory(core/rules)
add_subdirectory(core/ai)
add_subdirectory(core/storage)
add_subdirectory(core/model)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
