#include "core/text/daily_text.h"

#include "core/text/game_text.h"
#include "core/text/narrator.h"
#include <QLocale>
#include <QStringList>

using namespace Qt::StringLiterals;

namespace metro {

QString DailyText::title(QDate date, QDate today)
{
    return date == today ? tr("Today’s deal") : GameText::origin(Origin::daily(date, false));
}

QString DailyText::medalName(Medal medal)
{
    switch (medal) {
    case Medal::Bronze: return tr("Bronze");
    case Medal::Silver: return tr("Silver");
    case Medal::Gold: break;
    }
    return tr("Gold");
}

QString DailyText::streak(int days)
{
    return tr("%n day(s) in a row", nullptr, days);
}

QString DailyText::margin(int lead)
{
    if (lead == 0)
        return tr("A tie");
    return lead > 0 ? tr("Won by %n point(s)", nullptr, lead)
                    : tr("Lost by %n point(s)", nullptr, -lead);
}

QString DailyText::result(const Achievements &achievements, QDate date)
{
    const Attempt *attempt = achievements.attemptOn(date);
    if (!attempt)
        return tr("Not played yet");
    if (!attempt->lead)
        return attempt->completed ? tr("Finished on a later try") : tr("Not finished");
    const QString figure =
        attempt->score ? Narrator::points(*attempt->score) : margin(*attempt->lead);
    if (attempt->helped)
        return tr("%1, with help").arg(figure);
    const std::optional<Medal> medal = achievements.medalOn(date);
    return medal ? medalName(*medal) + u" · "_s + figure : figure;
}

QString DailyText::shareLine(const Achievements &achievements, QDate date, QDate today)
{
    const std::array pictures{u"🥉 "_s, u"🥈 "_s, u"🥇 "_s};
    const std::optional<Medal> medal = achievements.medalOn(date);
    QStringList parts{u"Metro "_s + date.toString(Qt::ISODate),
                      (medal ? pictures[static_cast<int>(*medal)] : QString())
                          + result(achievements, date)};
    if (const int days = achievements.streak(today); days > 1)
        parts << streak(days);
    return parts.join(u" · "_s);
}

} // namespace metro
