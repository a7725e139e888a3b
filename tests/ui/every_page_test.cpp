#include "core/game/dice.h"
#include "core/model/background_task.h"
#include "core/progress/ways_to_play.h"
#include "core/storage/collection.h"
#include "tests/support/games.h"
#include "tests/support/inspection.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/support/test_window.h"
#include "ui/common/wait_dialog.h"
#include "ui/window/page_stack.h"

#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace metro::test {

/// Opens each page and dialog, in each language and at the smallest and largest text size, and
/// fails on any obstacle. ctest runs it on two screens. METRO_PICTURES names a folder for a picture
/// of each.
class EveryPageTest : public QObject
{
    Q_OBJECT

    /// The pages and dialogs in the sources, from which no other is derived.
    static QStringList screensInTheSources()
    {
        static const QRegularExpression derivation(uR"(class (\w+)\s*: public (\w+))"_s);
        static const QRegularExpression unnamed(uR"(new QDialog\b|\bQDialog \w+[({;])"_s);
        QMultiHash<QString, QString> derived;
        QStringList screens;
        for (QDirIterator files(QStringLiteral(METRO_SOURCE_DIR "/ui"), QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            const QString code =
                file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
            for (const QRegularExpressionMatch &match : derivation.globalMatch(code))
                derived.insert(match.captured(2), match.captured(1));
            if (code.contains(unnamed))
                screens << u"a dialog without a class in "_s + files.fileName();
        }
        for (QStringList bases{u"Page"_s, u"TableWidget"_s, u"QDialog"_s, u"QMessageBox"_s,
                               u"QProgressDialog"_s};
             !bases.isEmpty();) {
            const QString base = bases.takeLast();
            bases << derived.values(base);
            if (!derived.contains(base))
                screens << base;
        }
        return screens;
    }

    void inspect(QWidget &screen, const char *name)
    {
        m_seen += QString::fromLatin1(typeid(screen).name());
        bringForward(*screen.window());
        if (const QString folder = qEnvironmentVariable("METRO_PICTURES"); !folder.isEmpty())
            screen.window()->grab().save(u"%1/%2 %3.png"_s.arg(
                folder, QString::fromLatin1(QTest::currentDataTag()), QString::fromLatin1(name)));
        const QStringList obstacles = obstaclesIn(*screen.window());
        for (const QString &obstacle : obstacles)
            m_obstacles << QString::fromLatin1(name) + u": "_s + obstacle;
    }

    void inspectPage(TestWindow &w, const char *name)
    {
        do {
            backgroundPool().waitForDone();
            w.settle();
        } while (backgroundPool().activeThreadCount() > 0);
        inspect(*w.find<PageStack>()->currentWidget(), name);
    }

    void expectDialog(TestWindow &w, const char *name)
    {
        w.dialogs().expect([this, name](QDialog &dialog) {
            inspect(dialog, name);
            dialog.close();
        });
    }

    static Setup family(TestWindow &w, int count, const Rules &rules = {})
    {
        Setup setup = people(count, rules);
        for (Seat seat = 0; seat < count; ++seat)
            setup.players[seat] = w.session().people().all()[seat].person.player();
        return setup;
    }

    void visitTables(TestWindow &w)
    {
        Setup six = family(w, maxPlayers, {true, 3});
        for (Seat seat = 0; seat < maxPlayers; ++seat)
            six.players[seat].team = seat % 3;
        six.players[1].headStart = 12;
        w.start({randomGame(six, 1, 40)});
        inspectPage(w, "hand-over");
        w.press("reveal");
        w.press("linesTab");
        inspectPage(w, "six players");
        w.press("unseenTab");
        inspectPage(w, "tiles left");
        expectDialog(w, "players");
        w.choose("changePlayers");
        w.playUntil();
        inspectPage(w, "result");
        w.choose("print");
        inspectPage(w, "print");
        w.preferences().setLastSetup(six);
        expectDialog(w, "new game");
        w.choose("new");

        w.start(ladderDuel(w.session().people().current()));
        w.press("movesTab");
        inspectPage(w, "first duel");
        w.playUntil(20);
        expectDialog(w, "question");
        w.choose("resign");
        w.dialogs().confirm();
        w.choose("hint");
        inspectPage(w, "hint");
        w.playUntil();
        inspectPage(w, "end of a duel");

        w.start(dailyGame(w.session().people().current(), w.session().progress().today()));
        w.hover(w.turn().legalSquares().first());
        inspectPage(w, "daily deal");
        w.playUntil();
        inspectPage(w, "end of a daily deal");
        w.session().beginSeries(six, 2, 1);
        w.playUntil();
        w.choose("series");
        inspectPage(w, "series");
        expectDialog(w, "next table");
        w.press("changeTable");
        w.session().playOn(w.session().document().series().value(), family(w, 3).players);
        w.playUntil();
        w.choose("series");
        inspectPage(w, "finale");
        w.start(gameOf({w.member(u"Anna"_s).person, w.member(u"Lou"_s).person}, 1, 8));
    }

    void visitOwnTurns(TestWindow &w)
    {
        const Setup setup = family(w, 3);
        w.session().people().edit(setup.players[1].person,
                                  [](Person &person) { person.viewer.hasLargeText = true; });
        w.session().people().edit(setup.players[2].person, [](Person &person) {
            person.viewer.aids.insert(QString::fromLatin1(Viewer::childsTurnKey), true);
        });
        w.start({randomGame(setup, 2, 25)});
        for (const char *name : {"large text", "child"}) {
            w.press("reveal");
            w.hover(squaresByChange(w.position(), w.turn().tiles()[0], 0).front());
            inspectPage(w, name);
            w.playUntil(w.position().tilesLaid() + 1);
        }
    }

    void visitWorks(TestWindow &w)
    {
        w.start(jobGame(Collection::jobs().at(14), family(w, maxPlayers).players));
        w.playUntil(34);
        w.hover(squaresByChange(w.position(), w.turn().tiles()[0], 0).front());
        inspectPage(w, "job");
        w.playUntil();
        inspectPage(w, "end of a job");
        w.choose("works");
        inspectPage(w, "works");
        w.press("leave");
    }

    void visitHome(TestWindow &w)
    {
        for (const char *card : {"daily", "album", "practice"}) {
            w.choose("home");
            w.press(card);
            inspectPage(w, card);
        }
        w.press("puzzles");
        inspectPage(w, "puzzles");
        w.press("solveNext");
        inspectPage(w, "puzzle");
        w.choose("home");
        inspectPage(w, "home");
        expectDialog(w, "new person");
        w.chooseFromPeopleMenu("newPerson");
        w.addPerson(u"Zoé"_s);
        w.session().people().makeCurrent(w.member(u"Anna"_s).person.id);
        w.openMyPage();
        inspectPage(w, "person");
        w.editPerson([&](QDialog &dialog) {
            inspect(dialog, "edit person");
            expectDialog(w, "merge");
            dialog.findChild<QPushButton *>(u"mergePerson"_s)->click();
        });
        w.choose("settings");
        inspectPage(w, "settings");
    }

    void visitStudies(TestWindow &w)
    {
        w.choose("tutorial");
        inspectPage(w, "lesson");
        Setup duel = against(Level::Beginner);
        w.start({randomGame(duel, 4, 8)});
        w.choose("review");
        inspectPage(w, "review");
        w.press("allMoves");
        w.press("nextMistake");
        inspectPage(w, "mistake");
        for (const char *button : {"try", "playOut", "retry"}) {
            w.press(button);
            inspectPage(w, button);
            w.key(Qt::Key_Escape);
        }
    }

    void visitReferences(TestWindow &w)
    {
        for (const char *name : {"rules", "legend", "keys"}) {
            w.choose(name);
            inspect(*w.find<QDialog>(), name);
            w.find<QDialog>()->close();
        }
        expectDialog(w, "about");
        w.choose("about");
        WaitDialog waiting(u"Metro"_s, &w.window());
        waiting.show();
        inspect(waiting, "waiting");
    }

    QStringList m_obstacles;
    /// The names of the types of all that was inspected.
    QString m_seen;

private slots:
    /// This comes first, since after any real window every widget gets a focus ring.
    void eachKindOfObstacleIsFound()
    {
        QWidget window;
        auto *layout = new QVBoxLayout(&window);
        const auto add = [layout](auto *widget) {
            layout->addWidget(widget);
            return widget;
        };
        add(new QPushButton(u"Far too long for its button"_s))->setFixedSize(40, 20);
        add(new QPushButton(u"Skipped"_s))->setFocusPolicy(Qt::ClickFocus);
        add(new QPushButton)->setToolTip(u"<p>Secret</p>"_s);
        add(new QComboBox)->addItem(u"Value"_s);
        add(new QLabel(u"Tiny"_s))->setStyleSheet(u"font-size: 5px"_s);
        add(new QLabel(u"Unmarked"_s))->setFocusPolicy(Qt::TabFocus);
        auto *wide = new QWidget;
        wide->resize(3000, 10);
        add(new QScrollArea)->setWidget(wide);
        (new QLabel(u"Lost"_s, &window))->move(3000, 0);
        window.show();

        const QString found = obstaclesIn(window).join(u'\n');
        for (const QString &kind :
             {u"cut:"_s, u"shrunk"_s, u"out of reach"_s, u"scrolls sideways"_s, u"Tab misses"_s,
              u"no name"_s, u"value is missing"_s, u"markup"_s, u"tooltip"_s, u"finger"_s,
              u"focus cannot be seen"_s})
            VERIFY_CONTAINS(found, kind)
    }

    void nothingIsInTheWay_data()
    {
        QTest::addColumn<QByteArray>("language");
        QTest::addColumn<QByteArray>("textSize");
        for (const QString &language : Languages::codes()) {
            for (const QByteArray textSize : {"100", "200"})
                QTest::newRow(language.toLatin1() + textSize) << language.toLatin1() << textSize;
        }
    }

    void nothingIsInTheWay()
    {
        QFETCH(QByteArray, language);
        QFETCH(QByteArray, textSize);
        const QSize screen = QGuiApplication::primaryScreen()->size();
        QVERIFY2(screen.width() >= 1024, "Run this through ctest, which gives it a screen");
        dice().seed(1);
        m_obstacles.clear();
        m_seen.clear();
        TestWindow w;
        w.session().progress().setClock([] { return QDate(2026, 12, 29); });
        for (const QString &name : u"Anna Mamie Joris Lou Mathilde Wouter"_s.split(u' '))
            w.addPerson(name);
        w.session().people().makeCurrent(w.member(u"Anna"_s).person.id);
        w.choose(language);
        w.preferences().choose(settings::textSize, textSize);
        constexpr int titleBar = 25;
        w.resize(screen.width(), screen.height() - titleBar);

        visitTables(w);
        visitWorks(w);
        visitOwnTurns(w);
        visitHome(w);
        visitStudies(w);
        visitReferences(w);

        for (const QString &screenClass : screensInTheSources()) {
            // The compiler writes a class with the length of its name in front.
            if (!m_seen.contains(QString::number(screenClass.size()) + screenClass))
                m_obstacles << u"this test does not open "_s + screenClass;
        }
        for (const QString &obstacle : std::as_const(m_obstacles))
            qWarning("%s", qUtf8Printable(obstacle));
        QCOMPARE(m_obstacles.size(), 0);
    }
};

METRO_SUITE(EveryPageTest)

} // namespace metro::test

#include "every_page_test.moc"
