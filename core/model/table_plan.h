#pragma once

#include "core/model/people.h"

namespace metro {

/// Who is to sit where, while that is being chosen. Nothing is stored before confirm().
class TablePlan : public QObject
{
    Q_OBJECT

public:
    enum class Stage : std::uint8_t {
        BeforeGame,
        /// The seats, colours, teams and head starts are settled.
        InGame
    };

    TablePlan(People &people, const Players &players, Stage stage, QObject *parent = nullptr);

    const People &people() const { return m_people; }
    bool isInGame() const { return m_stage == Stage::InGame; }
    int count() const { return static_cast<int>(m_places.size()); }
    /// In the order of the seats, which need not begin with the starter.
    const Players &players() const { return m_players; }
    /// Beginning with the starter, as a game needs them.
    Players inTurnOrder() const;
    /// The name as it was typed.
    const QString &nameAt(Seat seat) const { return m_places[seat].player.name; }
    Colour colourAt(Seat seat) const { return Setup{m_players, {}}.seating().colourOf(seat); }
    /// With what they have chosen here. Of no meaning for a computer's seat.
    Person personAt(Seat seat) const;
    /// Where the person with this @p id sits, or nobody.
    Seat seatOf(const QString &id) const;
    Seat starter() const;
    /// 0 without teams, and while the players cannot form those that were asked for.
    int teamCount() const { return allowsTeams(m_teamCount) ? m_teamCount : 0; }
    bool allowsTeams(int teams) const;

    void seatAll(const Players &players);
    /// Seats @p person, in an empty seat if there is one, or lets them leave.
    void toggle(const Person &person);
    void addSeat();
    /// One of the last two seats is only emptied.
    void removeSeat(Seat seat);
    void swapSeats(Seat one, Seat other);
    /// Before a game, a name says who sits there, and a new one goes to a person who had none.
    /// In a game it corrects that player's name.
    void setName(Seat seat, const QString &name);
    /// Gives the seat to somebody else, in the same colour.
    void replace(Seat seat, Player player);
    void setComputer(Seat seat, std::optional<Level> level);
    /// Whoever had @p colour gets the other in exchange.
    void setColour(Seat seat, Colour colour);
    void setPortrait(Seat seat, int portrait);
    void setHeadStart(Seat seat, int points);
    void setStarter(Seat seat);
    void setTeamCount(int teams);
    void changePerson(Seat seat, const PersonEdit &edit);

    /// The seats whose people confirm() would rename.
    SeatSet renamed() const;
    /// Keeps the newcomers and what people have chosen, and returns inTurnOrder().
    Players confirm();

signals:
    void changed();

private:
    struct Place {
        Player player;
        /// What the person has chosen here.
        std::vector<PersonEdit> edits{};
        /// The named person whom those edits were made for. Others go to whoever is typed in.
        QString editsAreFor{};
        /// The person who sat down here without a name.
        QString unnamed{};
        /// For a newcomer. It is given with the seat, so that typing a name does not change it.
        int portrait = 0;
        bool isRetyped = false;
        bool starts = false;
    };

    /// The id of somebody of that @p name who has no other seat than @p seat, if there is one.
    QString personCalled(const QString &name, Seat seat) const;
    /// A place for @p player, with a portrait that nobody else has if that can be done.
    Place placeFor(const Player &player) const;
    /// Follows every change.
    void settle();

    People &m_people;
    Stage m_stage;
    std::vector<Place> m_places;
    int m_teamCount = 0;
    Players m_players;
};

} // namespace metro
