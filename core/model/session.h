#pragma once

#include "core/model/adviser.h"
#include "core/model/coach.h"
#include "core/model/computer_seats.h"
#include "core/model/first_game_guide.h"
#include "core/model/game_document.h"
#include "core/model/game_model.h"
#include "core/model/library.h"
#include "core/model/mistake_finder.h"
#include "core/model/people.h"
#include "core/model/preferences.h"
#include "core/model/progress.h"
#include "core/model/table_talk.h"
#include "core/model/turn_controller.h"

namespace metro {

/// Everything behind one window, wired together.
class Session : public QObject
{
    Q_OBJECT

public:
    Session(Library &library, Preferences &preferences, QObject *parent = nullptr);

    Library &library() { return m_library; }
    Preferences &preferences() { return m_preferences; }
    GameModel &model() { return m_model; }
    TurnController &turn() { return m_turn; }
    ComputerSeats &computers() { return m_computers; }
    Adviser &adviser() { return m_adviser; }
    GameDocument &document() { return m_document; }
    Progress &progress() { return m_progress; }
    Coach &coach() { return m_coach; }
    FirstGameGuide &guide() { return m_guide; }
    TableTalk &talk() { return m_talk; }
    People &people() { return m_people; }

    /// The choices of the last new game, with the current person in a seat that nobody had. At
    /// first there is that person and an empty seat.
    Setup lastSetup() const;
    /// Puts @p game on the table. Returns false if another window has it.
    bool play(const Game &game);
    /// Stores the series, and puts its first game on the table.
    void beginSeries(Setup setup, std::optional<int> length,
                     std::optional<std::uint64_t> firstDeal);
    /// Puts the next game of @p series on the table, with these @p players.
    bool playOn(Series series, const Players &players);
    /// A ladder duel for @p person, begun by whoever did not begin their last one.
    Game nextDuel(const QString &person, std::optional<Level> picked = {});
    /// False where the same deal again would give away the pile of a game that counts.
    bool mayDealAgain() const;

private:
    void applyPreferences();
    /// Tells the turn how each person wants the table shown.
    void followPeople();

    /// The coach and the forecast help all through a game, so they are asked for at its start.
    bool wantsAid(Event aid, Seat seat) const;
    bool hasAid(Event aid, Seat seat) const;
    void offerAids();

    Library &m_library;
    Preferences &m_preferences;
    GameModel m_model;
    TurnController m_turn;
    ComputerSeats m_computers;
    Adviser m_adviser;
    Progress m_progress;
    GameDocument m_document;
    People m_people;
    Coach m_coach;
    FirstGameGuide m_guide{m_model, m_people, m_library};
    TableTalk m_talk{m_model, m_preferences};
    MistakeFinder m_mistakeFinder{m_library};
    QTimer m_offer;
    /// The aids that have been offered in the game on the table, whatever the answer.
    Events m_offered;
};

} // namespace metro
