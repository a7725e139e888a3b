#include "core/text/forecast.h"

namespace metro {

int Forecast::pointsUnderWay(const Position &position, Seat seat)
{
    int passages = 0;
    for (const Station station : stationsOf(seat, position.playerCount()) & position.runningLines())
        passages += position.board().line(station).length;
    return passages;
}

QString Forecast::underWay(const Position &position, Seat seat)
{
    const int points = pointsUnderWay(position, seat);
    return points == 0 ? QString() : tr("%n point(s) under way", nullptr, points);
}

QString Forecast::outlook(const Odds &odds, Seat seat)
{
    // Only a decided game is certain.
    const int percent = std::clamp(qRound(100 * odds.chanceOf(seat)), 1, 99);
    return tr("≈%1 in the end · %2% to win")
        .arg(qRound(double(std::max(odds.scores()[seat], 0)) / onePoint))
        .arg(percent);
}

int Forecast::worthOf(const Position &position, Station station)
{
    const Worth worth =
        LineNetwork::trained().worth(position.board(), station, LineContext::now(position));
    return std::max(qRound(double(worth) / onePoint), position.board().line(station).length + 1);
}

QString Forecast::worthSentence(const Position &position, Station station)
{
    return tr("It is likely to bring about %n point(s).", nullptr, worthOf(position, station));
}

QString Forecast::explanation()
{
    return tr("≈ on a sign is that line’s worth: the points that it is likely to bring. The "
              "forecast counts as help.");
}

} // namespace metro
