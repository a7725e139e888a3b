#include "core/engine/computer.h"
#include "core/progress/daily_deal.h"
#include "core/text/daily_text.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"
#include "ui/daily/medal_calendar.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QMenu>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace metro::test {

/// The daily deal and its calendar, in the real window.
class DailyTest : public QObject
{
    Q_OBJECT

    const QDate m_monday{2027, 3, 22};
    QDate m_today;

    void openCalendar(TestWindow &w)
    {
        w.session().progress().setClock([this] { return m_today; });
        w.choose("home");
        w.press("daily");
    }

    /// The person plays as the gold pacemaker does, and nobody waits for the computer's pace.
    static void finishDeal(TestWindow &w)
    {
        while (!w.position().isOver()) {
            const Seat seat = w.position().turn();
            const Level level = w.model().players()[seat].computer.value_or(Level::Stop13);
            w.model().play(chooseMove(w.model().view(seat), level, 0));
        }
        w.settle();
    }

private slots:
    void init() { m_today = m_monday; }

    void aDealIsBegunLeftResumedWonAndShared()
    {
        const QTemporaryDir home;
        QString firstAttempt;
        {
            TestWindow w(home.path());
            w.addPerson(u"Anna <b>"_s);
            openCalendar(w);
            QVERIFY(!w.find("copyResult")->isEnabled());
            w.key(Qt::Key_Return);
            QVERIFY(w.model().saved().deck == DailyDeal::on(m_monday).deck);
            QCOMPARE(w.text("dailyWords"), u"Points to score");
            w.click(w.turn().legalSquares().first());
            firstAttempt = w.model().saved().id;
            w.choose("home");
            w.press("playNow");
            QVERIFY(!w.find("dailyWords"));
        }
        TestWindow w(home.path());
        openCalendar(w);
        QCOMPARE(w.text("dailyResult"), u"Not finished");
        w.press("playDaily");
        QCOMPARE(w.model().saved().id, firstAttempt);
        finishDeal(w);
        QTRY_VERIFY_WITH_TIMEOUT(w.session().progress().goalsOn(m_monday), 60'000);
        const MedalGoals goals = w.session().progress().goalsOn(m_monday).value();
        const Medal medal = medalFor(w.position().score(0), goals).value();
        QCOMPARE(w.member(u"Anna <b>"_s).achievements.medalOn(m_monday), medal);
        const QString points = Narrator::points(w.position().score(0));
        const QString result = DailyText::medalName(medal) + u" · "_s + points;
        QCOMPARE(w.text("resultTitle"), DailyText::medalName(medal) + u", with "_s + points + u'!');

        w.press("calendarButton");
        QCOMPARE(w.text("streak"), u"1 day in a row");
        w.press("copyResult");
        const QString line = QGuiApplication::clipboard()->text();
        QVERIFY(line.startsWith(u"Metro 2027-03-22") && line.endsWith(result));
        w.press("playDaily");
        VERIFY_CONTAINS(w.text("dailyWords"), u"Just for fun")
    }

    void peopleSeeEachOtherUntilOneIsErased()
    {
        const QTemporaryDir home;
        put(home.filePath(u"data/diaries.json"_s),
            contentsOf(sourcePath("tests/saves/diaries-v1.json")));
        m_today = {2026, 12, 25};
        TestWindow w(home.path());
        w.session().people().makeCurrent(w.member(u"Anna"_s).person.id);
        openCalendar(w);
        w.find<MedalCalendar>()->setFocus();
        w.key(Qt::Key_Right);
        QCOMPARE(w.text("dailyTitle"), u"Today’s deal");
        w.key(Qt::Key_Left);
        VERIFY_CONTAINS(w.heard(), u"24 December. Silver · Won by 12 points")
        QVERIFY(w.allTexts().contains(u"Bo")
                && w.allTexts().contains(u"Won by 40 points, with help"));

        w.press("earlierMonth");
        w.press("playDaily");
        QCOMPARE(w.model().origin().day(), QDate(2026, 11, 24));

        w.openMyPage();
        w.erasePerson();
        const QByteArray stored = contentsOf(w.path("data/library.sqlite"));
        QVERIFY(stored.contains("Bo") && !stored.contains("Anna") && !stored.contains("build-001"));
    }

    void anOpenWindowFollowsMidnight()
    {
        TestWindow w;
        openCalendar(w);
        m_today = m_monday.addDays(1);
        w.session().progress().checkDate();
        QTRY_COMPARE(w.find<MedalCalendar>()->selectedDate(), m_today);
        w.press("playDaily");
        QCOMPARE(w.model().origin().day(), m_today);
    }
};
METRO_SUITE(DailyTest)

} // namespace metro::test

#include "daily_test.moc"
