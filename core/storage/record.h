#pragma once

#include "core/game/recorded_game.h"
#include "core/storage/stored.h"

namespace metro {

/// The finished games, a file each, so that adding one costs the same however many there are.
/// Several windows may share it, and a copy may be used on another thread.
class Record
{
public:
    /// Returns whether the game is to stay. It may change the players, and nothing else.
    using Revision = std::function<bool(RecordedGame &)>;

    explicit Record(QString dataFolder)
        : m_dataFolder(std::move(dataFolder))
    {
    }

    /// How @p game goes on record. For a duel this takes some 20 ms.
    static RecordedGame resultOf(const SavedGame &game, QDate date);

    /// Oldest first, each with its first ending. What cannot be read is reported and left out.
    /// This reads every file, so it is for a background thread; @p cancelled cuts it short.
    std::vector<RecordedGame> games(const Report &report,
                                    const std::function<bool()> &cancelled = {}) const;
    /// The part of games() that release 1.0.0 recorded.
    std::vector<RecordedGame> earlierGames(const Report &report) const;
    /// Whether the record has every move of @p game.
    bool holds(const SavedGame &game, const Report &report) const;
    /// Nothing for a game that is not there or cannot be read.
    std::optional<QDate> dateOf(const QString &id, const Report &report) const;

    // The rest throw Failure.

    /// Nothing for a result without moves.
    std::optional<SavedGame> movesOf(const QString &id, const Report &report) const;
    /// @p game must be decided at its cursor. One that is already there keeps its first ending.
    void add(const SavedGame &game, QDate date, const Report &report,
             Patience patience = briefly) const;
    void erase(const QString &id, const Report &report) const;
    /// Erases games or changes their players, apart from those that cannot be read. As slow as
    /// games(). After a failure, running it again does the rest.
    void revise(const Revision &revision, const Report &report) const;

private:
    QString pathOf(const QString &id) const;
    QString pathIn(const char *name) const;
    std::vector<RecordedGame> ownGames(const Report &report,
                                       const std::function<bool()> &cancelled = {}) const;
    void reviseEarlier(const Revision &revision, const Report &report) const;

    QString m_dataFolder;
};

} // namespace metro
