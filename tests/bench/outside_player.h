#pragma once

#include "core/rules/deck.h"
#include "core/rules/position.h"

#include <cstdio>
#include <span>
#include <string>

namespace metro {

/// A level of another build of Metro, asked through `hint --json -`. Throws
/// std::runtime_error if that program doesn't start or answer.
class OutsidePlayer
{
public:
    OutsidePlayer(const std::string &program, const std::string &level);
    ~OutsidePlayer();
    OutsidePlayer(const OutsidePlayer &) = delete;
    OutsidePlayer &operator=(const OutsidePlayer &) = delete;

    /// After these @p moves of the game that begins at @p start with @p deck.
    Move choose(const Position &start, const Deck &deck, std::span<const Move> moves) const;

private:
    int m_socket = -1;
    int m_process = 0;
};

} // namespace metro
