#include "app/tools/mining/tasks.h"

#include <fstream>
#include <iostream>
#include <map>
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
    const std::map<std::string, void (*)(std::ostream &, std::uint64_t)> miners{
        {"puzzles", metro::mining::minePuzzles},
        {"lessons", metro::mining::mineExercises},
        {"jobs", metro::mining::mineJobs}};
    if (arguments.size() != 2 || !miners.contains(arguments[0])) {
        std::cerr << "Usage: metro_mine puzzles FILE | lessons FILE | jobs FILE | claims\n";
        return 2;
    }
    // The file is written only at the end, so that an interrupted run leaves the old collection.
    std::ostringstream collection;
    miners.at(arguments[0])(collection, seed);
    if ((std::ofstream(arguments[1], std::ios::binary) << collection.str()).flush())
        return 0;
    std::cerr << "Cannot write " << arguments[1] << '\n';
    return 1;
}
