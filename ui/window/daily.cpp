#include "ui/window/daily.h"

#include "core/progress/daily_deal.h"
#include "core/progress/ways_to_play.h"
#include "ui/daily/daily_page.h"
#include "ui/window/playing.h"

namespace metro {

Page *dailyPage(const WindowParts &parts, const QString &person, QDate date)
{
    auto *page = new DailyPage(parts.session.progress(), parts.session.people(), person);
    page->choose(date);
    QObject::connect(page, &DailyPage::playWanted, page, [&parts, person](QDate day) {
        parts.session.library().catchUp();
        const Member member = parts.session.people().withId(person);
        const Attempt *first = member.achievements.attemptOn(day);
        if (first == nullptr || !first->isOpen() || !takeUp(parts, first->game))
            play(parts, dailyGame(member, day));
    });
    return page;
}

void showCalendar(const WindowParts &parts)
{
    const GameModel &model = parts.session.model();
    if (const QDate day = model.origin().day(); day.isValid())
        parts.pages.open(dailyPage(parts, model.players()[DailyDeal::seat].person, day));
}

} // namespace metro
