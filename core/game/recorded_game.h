#pragma once

#include "core/game/saved_game.h"

#include <QDate>

namespace metro {

/// How one game ended, or how it stands.
struct RecordedGame {
    struct Result {
        Player player;
        /// See personsOf().
        QString person;
        int score = 0;
        int longestLine = 0;
        bool won = false;
        bool assisted = false;

        bool operator==(const Result &) const = default;
    };

    /// As @p game stands at its cursor.
    static RecordedGame of(const SavedGame &game, QDate date);
    /// With the players of @p start, and no scores yet.
    static RecordedGame unscored(const SavedGame &start, QDate date);

    Players players() const;
    /// As the game began, if its seats changed.
    std::optional<Duel> duel() const { return beforeHelp ? beforeHelp->duel : Duel::of(players()); }
    bool hasPerson(const QString &person) const;

    QString id;
    QDate date;
    std::vector<Result> results;
    bool seatsChanged = false;
    /// Grows with each game on record, whatever the clock says. Release 1.0.0's results have 0.
    int order = 0;
    /// Release 1.0.0 kept neither of these, and no moves.
    std::optional<Rules> rules{};
    std::optional<Deck> deck{};
    std::optional<BeforeHelp> beforeHelp{};
    /// Of the person in a finished duel: see Standing.
    std::optional<double> luck{};

    bool operator==(const RecordedGame &) const = default;
};

} // namespace metro
