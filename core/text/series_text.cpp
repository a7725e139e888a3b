#include "core/text/series_text.h"

#include <QLocale>

namespace metro {

namespace {

struct Feats {
    int longestLine = 0;
    int centreLines = 0;
    int wins = 0;
    /// From their first game to their last, without head starts.
    int improvement = 0;
};

std::vector<Feats> featsIn(const Series &series, const Standings &standings)
{
    std::vector<Position> ends;
    for (const Game &game : series.games)
        ends.push_back(game.save.furthestPosition());
    std::vector<Feats> all;
    for (const Standings::Entrant &entrant : standings.entrants) {
        Feats feats{.wins = entrant.wins()};
        std::optional<int> first;
        for (std::size_t game = 0; game < ends.size(); ++game) {
            const std::optional<Standings::Result> &result = entrant.results[game];
            if (!result)
                continue;
            for (const Station station : stationsOf(result->seat, ends[game].playerCount())) {
                const Line line = ends[game].board().line(station);
                feats.longestLine = std::max<int>(feats.longestLine, line.length);
                feats.centreLines += line.end == LineEnd::AtCentre ? 1 : 0;
            }
            first = first.value_or(result->score - result->headStart);
            // Scores at different tables cannot be compared.
            if (!standings.isByPlacePoints)
                feats.improvement = result->score - result->headStart - *first;
        }
        all.push_back(feats);
    }
    return all;
}

} // namespace

QString SeriesText::gameName(int game)
{
    return tr("Game %1").arg(game + 1);
}

QString SeriesText::stage(int game) const
{
    return m_series.length ? tr("Game %1 of %2").arg(game + 1).arg(*m_series.length)
                           : gameName(game);
}

QString SeriesText::placeOf(int game) const
{
    return m_series.length ? tr("Game %1 in a series of %2").arg(game + 1).arg(*m_series.length)
                           : tr("Game %1 of a series").arg(game + 1);
}

QString SeriesText::headline() const
{
    if (m_series.games.empty())
        return tr("The series has just begun");
    constexpr int mostNames = 20;
    SeatSet leaders;
    for (const Standings::Entrant &entrant : m_standings.entrants) {
        if (entrant.place == 1 && leaders.size() < mostNames)
            leaders.insert(leaders.size());
    }
    const bool isFinal = m_series.isOver();
    QString sentence;
    if (leaders.size() > m_standings.teamSize)
        sentence = isFinal ? tr("%1 share the series!") : tr("%1 share the lead");
    else if (leaders.size() > 1)
        sentence = isFinal ? tr("%1 win the series!") : tr("%1 lead the series");
    else
        sentence = isFinal ? tr("%1 wins the series!") : tr("%1 leads the series");
    return sentence.arg(m_narrator.names(leaders));
}

QString SeriesText::figures() const
{
    QStringList parts{tr("After %n game(s)", nullptr, m_series.finishedGames())};
    for (int index = 0; const Standings::Entrant &entrant : m_standings.entrants)
        parts << tr("%1: %2").arg(m_narrator.name(index++), QLocale().toString(entrant.figure));
    return parts.join(QStringLiteral(" · "));
}

QString SeriesText::method() const
{
    if (!m_standings.isByPlacePoints)
        return {};
    return tr("The table changed, so place points decide, and then games won. A game gives %1 for "
              "beating everybody, 0 for beating nobody, and a share in between. A missed game "
              "counts as the average, %2.")
        .arg(Standings::fullPlacePoints)
        .arg(Standings::averagePlacePoints);
}

QString SeriesText::progress() const
{
    const int played = m_series.finishedGames();
    if (m_series.isOver() || !m_series.length)
        return tr("%n game(s)", nullptr, played);
    return tr("%n game(s) out of %1", nullptr, played).arg(*m_series.length);
}

SeriesText::LongestLine SeriesText::longest() const
{
    LongestLine line;
    for (int game = 0; game < m_series.finishedGames(); ++game) {
        const Position end = m_series.games[game].save.furthestPosition();
        const Station station = metro::longestLine(end);
        if (const int passages = end.board().line(station).length; passages > line.length)
            line = {game, station, passages, end.owner(station)};
    }
    return line;
}

QString SeriesText::longestLine() const
{
    const LongestLine line = longest();
    return tr("Longest line: %1 (%2), with %n passage(s) in game %3.", nullptr, line.length)
        .arg(Narrator::stationName(line.station),
             Narrator(m_series.games[line.game].save.setup.players).name(line.seat),
             QString::number(line.game + 1));
}

QString SeriesText::bestGame() const
{
    int most = -1;
    QString sentence;
    for (int round = 1; const Game &game : m_series.games) {
        const Players &players = game.save.setup.players;
        const QString number = QString::number(round++);
        for (Seat seat = 0; seat < std::ssize(players); ++seat) {
            const int earned = game.results[seat].score - players[seat].headStart;
            if (std::exchange(most, std::max(most, earned)) >= earned)
                continue;
            const QString name = Narrator(players).name(seat);
            // Somebody's figure in the table may be higher, if it holds a head start.
            const QString plain =
                std::ranges::max(players, {}, &Player::headStart).headStart == 0
                    ? tr("Best game: %1 scored %n point(s) in game %2.", nullptr, earned)
                    : tr("Best game, head starts aside: %1 scored %n point(s) in game %2.", nullptr,
                         earned);
            sentence = players[seat].headStart == 0
                           ? plain.arg(name, number)
                           : tr("Best game: %1 scored %n point(s) in game %2, which makes %3 "
                                "with the head start.",
                                nullptr, earned)
                                 .arg(name, number, QString::number(game.results[seat].score));
        }
    }
    return sentence;
}

QStringList SeriesText::compliments() const
{
    const std::vector<Feats> all = featsIn(m_series, m_standings);
    QStringList sentences;
    std::vector<int Feats::*> praised;
    for (const Feats &feats : all) {
        // Where two are level, the second is praised for something else.
        const auto isBestAt = [&](int Feats::*feat) {
            if (feats.*feat <= 0 || feats.*feat < std::ranges::max(all, {}, feat).*feat
                || std::ranges::count(praised, feat) > 0)
                return false;
            praised.push_back(feat);
            return true;
        };
        if (isBestAt(&Feats::longestLine))
            sentences << tr("Built the longest line: %n passage(s).", nullptr, feats.longestLine);
        else if (isBestAt(&Feats::centreLines))
            sentences << tr("Brought the most lines to the centre: %1.").arg(feats.centreLines);
        else if (isBestAt(&Feats::wins))
            sentences << tr("Won the most games: %1.").arg(feats.wins);
        else if (isBestAt(&Feats::improvement))
            sentences << tr("Improved most: %n point(s) more in the last game than in the first.",
                            nullptr, feats.improvement);
        else if (feats.wins > 0)
            sentences << tr("Won %n game(s).", nullptr, feats.wins);
        else if (feats.centreLines > 1)
            sentences << tr("Brought %n line(s) to the centre.", nullptr, feats.centreLines);
        else
            sentences << tr("Built a line of %n passage(s).", nullptr, feats.longestLine);
    }
    return sentences;
}

QString SeriesText::dates() const
{
    const QDate first = m_series.games.front().date;
    const QDate last = m_series.games.back().date;
    if (first == last)
        return QLocale().toString(first, QLocale::LongFormat);
    return QLocale().toString(first, QLocale::ShortFormat) + QStringLiteral(" – ")
           + QLocale().toString(last, QLocale::ShortFormat);
}

} // namespace metro
