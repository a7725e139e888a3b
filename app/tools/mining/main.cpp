#include "app/tools/mining/tasks.h"

#include <fstream>
#include <iostream>
#include <sstream>
#include <vector>

int main(int argc, char **argv)
{
    constexpr std::uint64_t seed = 1900;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 1 && arguments[0] == "claims") {
        metro::mining::measureClaims(std::cout, seed);
        return 0;
    }
    if (arguments.size() != 2 || (arguments[0] != "puzzles" && arguments[0] != "lessons")) {
        std::cerr << "Usage: metro_mine puzzles FILE | lessons FILE | claims\n";
        return 2;
    }
    // The file is written only at the end, so that an interrupted run leaves the old collection.
    std::ostringstream collection;
    (arguments[0] == "puzzles" ? metro::mining::minePuzzles
                               : metro::mining::mineExercises)(collection, seed);
    if ((std::ofstream(arguments[1], std::ios::binary) << collection.str()).flush())
        return 0;
    std::cerr << "Cannot write " << arguments[1] << '\n';
    return 1;
}
