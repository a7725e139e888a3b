#include "core/text/ending_text.h"

#include "core/progress/daily_deal.h"
#include "core/text/daily_text.h"

namespace metro {

EndingText::EndingText(const Game &game)
    : m_game(game)
    , m_end(game.save.stateAtCursor().position())
    , m_narrator(game.save.setup.players)
    , m_you(lonePersonIn(game.save.setup.players))
{
}

QString EndingText::title() const
{
    const Seat resigned = m_game.save.events.resigned();
    if (m_you != nobody && resigned == m_you)
        return tr("You have resigned");
    if (m_you != nobody && resigned == nobody && m_end.winners() == SeatSet(1U << m_you))
        return tr("You win!");
    return m_narrator.headline(m_end, resigned);
}

QString EndingText::stars() const
{
    const Events &events = m_game.save.events;
    if (events.has(Event::Withdrawal))
        return tr("Resigning costs nothing before your fifth tile.");
    if (events.has(Event::Resignation))
        return tr("Resigning counts as a loss.");
    if (events.has(Event::ChangedSeat))
        return tr("No stars, because the players were changed.");
    if (events.has(Event::KnownDeal))
        return tr("No stars, because you had played this deal before.");
    if (!events.helped().empty())
        return tr("No stars, because you had help.");
    if (!m_game.reward)
        return {};
    switch (m_game.reward->step.stars) {
    case 0: return tr("No star this time. It takes more points than your opponent.");
    case 1: return tr("One star, for winning. Win by %1 for two.").arg(leadsForStars[1]);
    case 2:
        return tr("Two stars, for winning by %1 or more. Win by %2 for three.")
            .arg(leadsForStars[1])
            .arg(leadsForStars[2]);
    default: return tr("Three stars, for winning by %1 or more.").arg(leadsForStars[2]);
    }
}

QString EndingText::medal(const Achievements &achievements,
                          const std::optional<MedalGoals> &goals) const
{
    if (m_game.origin.isReplay())
        return tr("No medal, because only the first attempt counts.");
    if (!m_game.counts().medal)
        return tr("No medal, because you had help.");
    const int score = m_end.score(DailyDeal::seat);
    if (const std::optional<Medal> won = achievements.medalOn(m_game.origin.day()))
        return tr("%1, with %n point(s)!", nullptr, score).arg(DailyText::medalName(*won));
    if (!goals || score >= goals->front())
        return tr("Your medal is being worked out.");
    return tr("No medal this time. Bronze was %n point(s) away.", nullptr, goals->front() - score);
}

QString EndingText::noReward() const
{
    if (m_you != nobody)
        return tr("A game like this is for fun. Stars and a rating come from “Play alone”.");
    return {};
}

QString EndingText::record(const Record &record) const
{
    const QString name = m_narrator.name(record.seat);
    const int figure = record.figure;
    const bool isLine = record.kind == Record::Kind::Line;
    if (record.isOfTheHouse)
        return (isLine ? tr("%1 has built the longest line of the house: %n passage(s).", nullptr,
                            figure)
                       : tr("%1 has the best score of the house: %n point(s).", nullptr, figure))
            .arg(name);
    if (record.seat == m_you)
        return isLine ? tr("Your longest line yet: %n passage(s).", nullptr, figure)
                      : tr("Your best score yet: %n point(s).", nullptr, figure);
    return (isLine ? tr("The longest line yet for %1: %n passage(s).", nullptr, figure)
                   : tr("The best score yet for %1: %n point(s).", nullptr, figure))
        .arg(name);
}

QString EndingText::lapse(const Habit &lapse)
{
    QString sentence;
    switch (lapse.kind) {
    case Fault::Kind::CashesInEarly:
        sentence = tr("On move %1 you ended a line that had far to go.");
        break;
    case Fault::Kind::HelpsRivals:
        sentence = tr("On move %1 your tile helped an opponent’s line.");
        break;
    case Fault::Kind::HarmsOwnLines:
        sentence = tr("On move %1 you sent a line of yours a poor way.");
        break;
    case Fault::Kind::DrawsTooOften:
        sentence = tr("On move %1 you drew, though you held a good tile.");
        break;
    case Fault::Kind::DrawsTooRarely:
        sentence = tr("On move %1 it was better to draw a tile.");
        break;
    case Fault::Kind::LeavesRivalsAlone:
        sentence = tr("On move %1 you could have spoilt an opponent’s line.");
        break;
    case Fault::Kind::ForgetsOwnLines:
        sentence = tr("On move %1 you missed a chance for your own line.");
        break;
    }
    return sentence.arg(lapse.example.number());
}

} // namespace metro
