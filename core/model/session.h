#pragma once

#include "core/model/adviser.h"
#include "core/model/computer_seats.h"
#include "core/model/game_document.h"
#include "core/storage/preferences.h"
#include "core/storage/record.h"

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
    const Record &record() const { return m_record; }

    /// Deals at random unless given a @p dealNumber.
    void startGame(const Setup &setup, std::optional<std::uint64_t> dealNumber = {});
    /// The present deal from the start, with everyone moved on by one seat.
    void replayDeal();

signals:
    void recordFailed(const QString &cause);

private:
    void applyPreferences();
    void recordIfDecided();

    Preferences &m_preferences;
    GameModel m_model;
    TurnController m_turn;
    ComputerSeats m_computers;
    Adviser m_adviser;
    GameDocument m_document;
    Record m_record;
};

} // namespace metro
