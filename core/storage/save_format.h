#pragma once

#include "core/game/saved_game.h"
#include "core/storage/failure.h"
#include "core/storage/json_field.h"

#include <QJsonArray>
#include <QJsonObject>

namespace metro {

/// A save that is sound up to one of its moves.
class FaultyMove : public Failure
{
public:
    FaultyMove(QString message, SavedGame soundPart, Kind kind = Kind::Corrupt)
        : Failure(std::move(message), kind)
        , m_soundPart(std::move(soundPart))
    {
    }

    /// Counted from 1.
    int number() const { return static_cast<int>(m_soundPart.allMoves().size()) + 1; }
    const SavedGame &soundPart() const { return m_soundPart; }

private:
    SavedGame m_soundPart;
};

/// The format in docs/save-format.md. Reading replays every move through the rules, and throws
/// Failure or FaultyMove.
class SaveFormat
{
    Q_DECLARE_TR_FUNCTIONS(SaveFormat)

public:
    /// The newest. A game that needs nothing of it is written as version 1.
    static constexpr int version = 2;

    static SavedGame parse(const QByteArray &bytes);
    /// Text with one move a line, for people who look inside.
    static QByteArray serialise(const SavedGame &game);
    /// The game's id, or for a save without one a digest of its set-up and deck.
    static QString identityOf(const SavedGame &game);

    /// A set-up as the settings keep it. People are there by their ids alone.
    static QString textWithoutNames(Setup setup);
    /// Nothing if @p text is damaged.
    static std::optional<Setup> setupFromText(const QString &text);

    static SavedGame readGame(const JsonField &root);
    static Setup readSetup(const JsonField &root);
    static Player readPlayer(const JsonField &field);
    /// Plays them in @p game, which has none yet.
    static void readMoves(const JsonField &field, SavedGame &game);

    static QJsonObject toJson(const SavedGame &game);
    static QJsonObject toJson(const Setup &setup);
    static QJsonObject toJson(const Player &player);
    static QJsonArray toJson(const Players &players);
    static QJsonObject toJson(const Move &move);
    static QJsonArray toJson(std::span<const Move> moves);

private:
    /// All but the moves and the cursor.
    static SavedGame readStart(const JsonField &root);
    /// With the job, if it is one.
    static void readOpening(const JsonField &root, SavedGame &game);
    static void readSides(const JsonField &field, Players &players);
    static std::optional<BeforeHelp> readBeforeHelp(const QJsonValue &value);
    static Rules readRules(const JsonField &field);
    static Tile readTile(const JsonField &field);
    static Deck readDeck(const JsonField &field);
    static Move readMove(const JsonField &field);
};

} // namespace metro
