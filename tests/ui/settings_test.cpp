#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/support/test_window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenuBar>

namespace metro::test {

using namespace Qt::StringLiterals;

/// The menus, and the page that has everything else.
class SettingsTest : public QObject
{
    Q_OBJECT

    static int entriesOf(QMenu &menu)
    {
        emit menu.aboutToShow();
        int count = 0;
        for (const QAction *action : menu.actions())
            count +=
                (action->isSeparator() ? 0 : 1) + (action->menu() ? entriesOf(*action->menu()) : 0);
        return count;
    }

private slots:
    void theMenusHaveThirtyEntriesAtMost()
    {
        TestWindow w;
        for (int file = 0; file < Preferences::maxRecentFiles; ++file)
            w.preferences().addRecentFile(QString::number(file));
        w.settle();
        int count = 0;
        for (const QAction *title : w.window().menuBar()->actions())
            count += entriesOf(*title->menu());
        QVERIFY2(count > 20 && count <= 30, qPrintable(QString::number(count)));
    }

    void everyShortcutOfRelease2IsStillThere()
    {
        const TestWindow w;
        QStringList keys;
        for (const QAction *action : QApplication::activeWindow()->findChildren<QAction *>()) {
            for (const QKeySequence &key : action->associatedObjects().isEmpty()
                                               ? QList<QKeySequence>()
                                               : action->shortcuts())
                keys << key.toString();
        }
        for (
            const QString &key :
            u"Ctrl+H Ctrl+N Ctrl+G Ctrl+O Ctrl+S Ctrl+Shift+S Ctrl+R Ctrl+P Ctrl+Q Ctrl+Z Ctrl+Shift+Z Ctrl+Y H Shift+H F11 F1 F2"_s
                .split(u' '))
            QVERIFY2(keys.count(key) == 1, qPrintable(key));
    }

    void theSampleFollowsEachChoiceAndTheGameIsUntouched()
    {
        const SavedGame game = randomGame(people(2), 1, 10);
        TestWindow w(game);
        w.key(Qt::Key_Comma, Qt::ControlModifier);
        const BoardScene &sample = w.board().boardScene();
        w.find<QComboBox>("theme")->setCurrentText(u"Night"_s);
        w.press("options/patterns");
        QVERIFY(&sample.theme() == &Theme::night() && sample.picture().patterns);
        QVERIFY(!sample.overlay().legalSquares.empty());
        w.press("options/legalSquares");
        QVERIFY(sample.overlay().legalSquares.empty());

        const int tiles = sample.picture().board.occupied().size();
        w.click(w.board().turn().legalSquares().first());
        QCOMPARE(sample.picture().board.occupied().size(), tiles + 1);
        w.press("fillScreen");
        QVERIFY(w.window().isFullScreen());
        w.key(Qt::Key_Escape);
        QCOMPARE(w.model().saved(), game);
    }

    void largeTextLeavesEveryControlItsSize()
    {
        TestWindow w;
        w.choose("settings");
        w.find<QComboBox>("textSize")->setCurrentText(u"Twice as large"_s);
        w.settle();
        for (const char *name : {"textSize", "language", "coach", "leave"})
            QVERIFY2(w.find(name)->height() >= w.find(name)->sizeHint().height(), name);
    }

    void whatIsForOnePersonReachesNobodyElse()
    {
        TestWindow w;
        const Person anna = w.addPerson(u"Anna"_s);
        w.start(gameOf({anna, w.addPerson(u"Oma"_s)}, 1, 1));
        w.choose("settings");
        auto *who = w.find<QComboBox>("who");
        QCOMPARE(who->currentText(), u"Oma");
        w.find<QComboBox>("language")->setCurrentText(u"Nederlands"_s);
        w.press("largeText");
        w.press("options/lastTiles");
        QVERIFY(w.member(u"Oma"_s).person.viewer
                == Viewer({u"nl"_s, true, {{u"options/lastTiles"_s, false}}}));

        who->setCurrentText(u"Anna"_s);
        QVERIFY(!w.find<QCheckBox>("largeText")->isChecked());
        who->setCurrentText(u"Guests and new people"_s);
        QVERIFY(!w.find("largeText")->isEnabled());
        w.press("options/moveEffects");
        QVERIFY(!w.preferences().isOn(settings::moveEffects)
                && w.preferences().isOn(settings::lastTiles));
        QVERIFY(w.member(u"Anna"_s).person == anna);
        w.press("leave");
        QCOMPARE(w.text("turnTitle"), u"Oma is aan de beurt");
    }
};
METRO_SUITE(SettingsTest)

} // namespace metro::test

#include "settings_test.moc"
