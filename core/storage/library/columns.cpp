#include "core/storage/library/columns.h"

namespace metro::library {

namespace {

constexpr int bytesPerMove = 3;
/// In the place of a square.
constexpr std::uint8_t drawMark = 0xff;

} // namespace

void refuseRow()
{
    throw Failure(Database::damagedText(), Failure::Kind::Refused);
}

Level levelFrom(const QString &key)
{
    if (const std::optional<Level> level = levelFromKey(key.toStdString()))
        return *level;
    refuseRow();
}

QByteArray bytesOf(const Deck &deck)
{
    QByteArray bytes;
    for (const Tile tile : deck)
        bytes += static_cast<char>(tile.design());
    return bytes;
}

Deck deckFrom(const QByteArray &bytes)
{
    Deck deck;
    TileCounts left = tilesInBox;
    if (bytes.size() != tileCount)
        refuseRow();
    for (int index = 0; index < tileCount; ++index) {
        const auto design = static_cast<std::uint8_t>(bytes[index]);
        if (design >= designCount || left[design]-- == 0)
            refuseRow();
        deck[index] = Tile(design);
    }
    return deck;
}

QByteArray bytesOf(std::span<const Move> moves)
{
    QByteArray bytes;
    for (const Move &move : moves) {
        bytes += static_cast<char>(move.isDraw ? drawMark : move.square);
        bytes += static_cast<char>(move.tile.design());
        bytes += static_cast<char>(move.turns);
    }
    return bytes;
}

std::vector<Move> movesFrom(const QByteArray &bytes, GameState state)
{
    std::vector<Move> moves;
    for (qsizetype at = 0; at + bytesPerMove <= bytes.size(); at += bytesPerMove) {
        const auto square = static_cast<std::uint8_t>(bytes[at]);
        const auto design = static_cast<std::uint8_t>(bytes[at + 1]);
        const auto turns = static_cast<std::uint8_t>(bytes[at + 2]);
        if ((square >= squareCount && square != drawMark) || design >= designCount
            || turns >= sideCount)
            refuseRow();
        moves.push_back(square == drawMark ? Move::draw()
                                           : Move::place(Tile(design), square, turns));
        if (state.refusal(moves.back()))
            refuseRow();
        state.play(moves.back());
    }
    return moves;
}

Events eventsFrom(const QString &column)
{
    Events events;
    for (const QString &entry : column.split(u',', Qt::SkipEmptyParts)) {
        const Seat seat = entry.front().digitValue();
        if (seat < 0 || seat >= maxPlayers)
            refuseRow();
        events.add(fromKey(entry.mid(1), allEvents), seat);
    }
    return events;
}

} // namespace metro::library
