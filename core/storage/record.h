#pragma once

#include "core/game/saved_game.h"

#include <QDate>

namespace metro {

/// How one game ended.
struct RecordedGame {
    struct Result {
        Player player;
        int score = 0;
        int longestLine = 0;
        bool won = false;
    };

    /// @p game must be decided at its cursor.
    static RecordedGame of(const SavedGame &game, QDate date);

    QString id;
    QDate date;
    bool assisted = false;
    std::vector<Result> results;
};

/// The file of finished games. Several windows may share it. The functions throw Failure.
class Record
{
public:
    static constexpr int version = 1;

    explicit Record(QString path)
        : m_path(std::move(path))
    {
    }

    const QString &path() const { return m_path; }
    /// Oldest first.
    std::vector<RecordedGame> games() const;
    /// A game that is already there keeps its first result. A damaged file is set aside.
    void add(const RecordedGame &game) const;
    void reset() const;

private:
    void write(const std::vector<RecordedGame> &games) const;

    QString m_path;
};

} // namespace metro
