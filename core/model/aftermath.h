#pragma once

#include "core/analysis/habit.h"
#include "core/model/background_task.h"
#include "core/progress/career.h"

#include <QObject>

namespace metro {

class GameDocument;
class Library;

/// What takes time to find out about the game that has just ended: the records that fell, and one
/// thing to learn. An ending shows at once, and these fill in.
class Aftermath : public QObject
{
    Q_OBJECT

public:
    Aftermath(const GameDocument &document, Library &library, QObject *parent = nullptr);

    /// Starts looking, unless it has already done so for this ending. Nothing is searched for a
    /// @p learner of nobody.
    void lookBack(Seat learner);

    const std::vector<Record> &records() const { return m_records; }
    bool isSearching() const { return m_search.isRunning(); }
    const std::optional<Habit> &lapse() const { return m_lapse; }

signals:
    void changed();

private:
    const GameDocument &m_document;
    Library &m_library;
    QString m_game;
    std::vector<Move> m_moves;
    std::vector<Record> m_records;
    std::optional<Habit> m_lapse;
    BackgroundTask<std::optional<Habit>> m_search;
};

} // namespace metro
