#pragma once

#include "core/model/adviser.h"
#include "core/model/coach.h"
#include "core/model/computer_seats.h"
#include "core/model/game_document.h"
#include "core/model/journal.h"
#include "core/model/people.h"
#include "core/model/preferences.h"
#include "core/model/series_keeper.h"
#include "core/progress/way_to_play.h"

namespace metro {

/// Everything behind one window, wired together.
class Session : public QObject
{
    Q_OBJECT

public:
    /// Autosaves and the record go into @p dataFolder.
    Session(Preferences &preferences, const QString &dataFolder, QObject *parent = nullptr);

    Preferences &preferences() { return m_preferences; }
    GameModel &model() { return m_model; }
    TurnController &turn() { return m_turn; }
    ComputerSeats &computers() { return m_computers; }
    Adviser &adviser() { return m_adviser; }
    GameDocument &document() { return m_document; }
    Journal &journal() { return m_journal; }
    Coach &coach() { return m_coach; }
    People &people() { return m_people; }
    SeriesKeeper &series() { return m_series; }
    const Record &record() const { return m_document.record(); }

    /// Puts the first game of @p way on the table. A game that comes any other way is free play.
    void play(std::unique_ptr<WayToPlay> way);
    void playAgain();
    /// False where the same deal again would give away the pile of a game that counts.
    bool mayDealAgain() const;

    /// A sentence for each thing that is not being stored just now.
    QStringList warnings() const;

signals:
    /// warnings() may have changed.
    void warningsChanged();
    /// Something about the stored data that the person should be told once.
    void reported(const QString &text);

private:
    void applyPreferences();
    /// Gives the turn and the aids to the people who now have them.
    void followPeople();
    void forget(const QString &person);
    void dropOwnAid(const QString &key);
    void markForecastAsHelp();
    void concludeIfDecided();
    void completeRecord();

    Preferences &m_preferences;
    GameModel m_model;
    TurnController m_turn;
    ComputerSeats m_computers;
    Adviser m_adviser;
    GameDocument m_document;
    Journal m_journal;
    People m_people;
    Coach m_coach;
    SeriesKeeper m_series;
    BackgroundTask<QStringList> m_recordCheck;
    std::unique_ptr<WayToPlay> m_way;
};

} // namespace metro
