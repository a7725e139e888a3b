#include "tests/bench/outside_player.h"

#include <algorithm>
#include <regex>
#include <sstream>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace metro {

namespace {

std::string saveOf(const Position &start, const Deck &deck, std::span<const Move> moves)
{
    std::ostringstream save;
    save << std::boolalpha << R"({"format":"metro-save","version":1,"rules":{"rotation":)"
         << start.rules().rotation << R"(,"handSize":)" << start.rules().handSize
         << R"(,"shortLines":")" << keyOf(start.rules().shortLines) << R"("},"players":[)";
    for (const Seat seat : start.seating().seats())
        save << (seat == 0 ? "" : ",") << R"({"name":""})";
    save << R"(],"deck":[)";
    for (const Tile &tile : deck)
        save << (&tile == deck.data() ? "\"" : ",\"") << tile.code() << '"';
    save << R"(],"moves":[)";
    for (const Move &move : moves) {
        save << (&move == moves.data() ? "" : ",");
        if (move.isDraw) {
            save << R"({"action":"draw"})";
        } else {
            save << R"({"action":"place","tile":")" << move.tile.code() << R"(","row":)"
                 << rowOf(move.square) << R"(,"col":)" << columnOf(move.square) << R"(,"turns":)"
                 << int{move.turns} << '}';
        }
    }
    return save.str() + "]}\n";
}

Move moveIn(const std::string &answer)
{
    const auto field = [&](const std::string &key) {
        std::smatch match;
        if (!std::regex_search(answer, match, std::regex('"' + key + R"(": ?"?(\w+))")))
            throw std::runtime_error("The other program gave no move: " + answer);
        return match.str(1);
    };
    if (field("action") == "draw")
        return Move::draw();
    return Move::place(Tile::fromCode(field("tile")).value(),
                       squareAt(std::stoi(field("row")), std::stoi(field("col"))),
                       std::stoi(field("turns")));
}

} // namespace

OutsidePlayer::OutsidePlayer(const std::string &program, const std::string &level)
{
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::runtime_error("Cannot talk to " + program);
    std::vector<std::string> words{program,     "hint", "--level", level,
                                   "--threads", "1",    "--json",  "-"};
    std::vector<char *> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string &word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    const int error =
        posix_spawn(&m_process, program.c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    m_socket = ends[0];
    if (error != 0) {
        close(m_socket);
        throw std::runtime_error("Cannot start " + program);
    }
}

OutsidePlayer::~OutsidePlayer()
{
    close(m_socket);
    waitpid(m_process, nullptr, 0);
}

Move OutsidePlayer::choose(const Position &start, const Deck &deck,
                           std::span<const Move> moves) const
{
    const std::string save = saveOf(start, deck, moves);
    if (send(m_socket, save.data(), save.size(), MSG_NOSIGNAL) != std::ssize(save))
        throw std::runtime_error("The other program has stopped");
    std::string answer;
    for (char letter = 0; read(m_socket, &letter, 1) == 1 && letter != '\n';)
        answer += letter;
    return moveIn(answer);
}

} // namespace metro
