#include "ui/window/daily.h"

#include "core/progress/daily_deal.h"
#include "ui/daily/daily_page.h"

namespace metro {

namespace {

/// Brings the game with this @p id back. Returns false if there is no such game to go on with.
bool resumeAttempt(const WindowParts &parts, const QString &id)
{
    Session &session = parts.session;
    if (session.model().saved().id == id) {
        parts.pages.showGame();
        return true;
    }
    return session.document().takeUp(id, [&parts] { return parts.files.mayReplaceGame(); });
}

} // namespace

Page *dailyPage(const WindowParts &parts, const QString &person, QDate date)
{
    Session &session = parts.session;
    auto *page = new DailyPage(session.journal(), session.people(), person);
    page->choose(date);
    QObject::connect(page, &DailyPage::playWanted, page, [&parts, person](QDate day) {
        const Attempt *first = parts.session.journal().diaries().of(person).attemptOn(day);
        if (first == nullptr || first->lead || first->completed
            || !resumeAttempt(parts, QString(first->game)))
            parts.play(
                std::make_unique<DailyDeal>(day, parts.session.people().withId(person).player()));
    });
    return page;
}

void showCalendar(const WindowParts &parts)
{
    if (const std::optional<Journal::Sitting> sitting = parts.session.journal().sitting())
        parts.pages.open(dailyPage(parts, sitting->person, sitting->date));
}

} // namespace metro
