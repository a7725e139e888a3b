#include "core/storage/record_format.h"
#include "core/storage/save_format.h"
#include "core/text/narrator.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"
#include "ui/panels/player_row.h"
#include "ui/window/games_page.h"

#include <QAbstractButton>
#include <QListView>

#include <variant>

using namespace Qt::StringLiterals;

namespace metro::test {

/// Seeded random input on two real windows, whose disk keeps failing. METRO_MONKEY_STEPS sets how
/// much.
class MonkeyTest : public QObject
{
    Q_OBJECT

    Random m_random{1};
    QTemporaryDir m_home;
    std::array<std::unique_ptr<TestWindow>, 2> m_windows;
    std::variant<std::monostate, FullDisk, FailingCall, std::vector<Stored<int>>> m_fault;
    /// By id, as each was last seen, once a move has been made in it.
    QHash<QString, SavedGame> m_played;
    QSet<QString> m_ended;
    int m_moves = 0;
    int m_faults = 0;

    template <typename T>
    T oneOf(std::initializer_list<T> choices)
    {
        return choices.begin()[m_random.below(static_cast<int>(choices.size()))];
    }

    bool hasFault() const { return m_fault.index() != 0; }
    bool holdsLocks() const { return m_fault.index() == 3; }

    void changeFault()
    {
        const bool hadFault = hasFault();
        m_fault.emplace<std::monostate>();
        if (hadFault || !canStageFaults())
            return;
        ++m_faults;
        if (const int kind = m_random.below(4); kind == 0) {
            m_fault.emplace<FullDisk>(oneOf({10, 300, 2000}));
        } else if (kind < 3) {
            m_fault.emplace<FailingCall>(kind == 1 ? FailingCall::Sync : FailingCall::Rename);
        } else {
            auto &locks = m_fault.emplace<std::vector<Stored<int>>>();
            for (const QString &name : {u"settings.ini"_s, u"data/record/order.json"_s})
                locks.emplace_back(m_home.filePath(name), recordFormat::counter()).lock(atLength);
        }
    }

    /// It agrees to nothing that loses a game: "Don't Save" does so only without an autosave.
    void answer(QDialog &dialog)
    {
        const auto *box = qobject_cast<QMessageBox *>(&dialog);
        if (box && box->button(QMessageBox::Discard) && !hasFault() && m_random.below(2) == 0)
            box->button(QMessageBox::Discard)->click();
        else
            dialog.close();
    }

    void startWindow(std::unique_ptr<TestWindow> &window)
    {
        window.reset();
        window = std::make_unique<TestWindow>(m_home.path());
        window->dialogs().answerAllOthers([this](QDialog &dialog) { answer(dialog); });
        const GameModel &model = window->model();
        connect(&model, &GameModel::extended, this, [this, &model] {
            const SavedGame game = model.saved();
            m_played.insert(game.id, game);
            if (model.position().isOver() && !model.people().empty())
                m_ended.insert(game.id);
            ++m_moves;
        });
    }

    void loadAnotherGame(TestWindow &w)
    {
        Setup setup = people(minPlayers + m_random.below(5), allVariants()[m_random.below(18)]);
        for (Player &player : setup.players)
            player.computer = oneOf<std::optional<Level>>(
                {{}, {}, {}, Level::Beginner, Level::Skilled, Level::Expert});
        SavedGame game =
            randomGame(setup, m_random.next(), oneOf({m_random.below(tileCount + 1), 56}));
        game.cursor -= m_random.below(std::min(game.cursor, 3) + 1);
        if (hasFault()) {
            if (m_random.below(2) == 0)
                w.window().openFile(w.path("next.metro"));
            return;
        }
        if (w.model().isModified() && m_random.below(2) == 0)
            w.session().document().saveAs(w.path("own.metro"));
        w.window().openFile(put(w.path("next.metro"), SaveFormat::serialise(game)));
    }

    void resumeFromList(TestWindow &w)
    {
        w.choose("games");
        QTRY_VERIFY_WITH_TIMEOUT(!w.find<GamesPage>()->games().isLoading(), 120'000);
        for (int row = m_random.below(4); row > 0; --row)
            w.key(Qt::Key_Down);
        w.holdKey(oneOf({Qt::Key_Return, Qt::Key_Return, Qt::Key_Delete}));
        if (w.find<GamesPage>())
            w.press("leave");
    }

    static void chooseIfOffered(TestWindow &w, const char *name)
    {
        if (w.action(name).isEnabled())
            w.choose(name);
    }

    void pressAnyButton(TestWindow &w)
    {
        const char *name = oneOf({"draw", "reveal", "rotate", "pause", "next", "giveUp", "leave",
                                  "cancel", "previous", "retry", "unseenTab", "movesTab",
                                  "linesTab", "playAgainButton", "sameDealButton"});
        if (!w.find(name) || !w.find(name)->isEnabled())
            return;
        if (m_random.below(4) == 0)
            w.doubleClick(*w.find(name));
        else
            w.press(name);
    }

    void act(TestWindow &w)
    {
        const int roll = m_random.below(1000);
        if (roll < 330) {
            const SquareSet legal = w.board().turn().legalSquares();
            const Square square = roll % 2 == 0 && !legal.empty()
                                      ? legal.nth(m_random.below(legal.size()))
                                      : m_random.below(squareCount);
            if (roll < 60)
                w.doubleClick(square);
            else
                w.click(square, oneOf({Qt::LeftButton, Qt::LeftButton, Qt::RightButton}));
        } else if (roll < 430) {
            w.pointAt(QPointF(m_random.below(970) - 96, m_random.below(970) - 96));
        } else if (roll < 720) {
            const Qt::Key key = oneOf({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                       Qt::Key_Return, Qt::Key_Space, Qt::Key_N, Qt::Key_D,
                                       Qt::Key_R, Qt::Key_T, Qt::Key_L, Qt::Key_P, Qt::Key_Escape});
            if (roll < 480)
                w.holdKey(key, {}, 3);
            else
                w.key(key);
        } else if (roll < 830) {
            chooseIfOffered(w, oneOf({"undo", "redo"}));
        } else if (roll < 920) {
            pressAnyButton(w);
        } else if (roll < 950) {
            chooseIfOffered(w, oneOf({"fr",
                                      "nl",
                                      "en",
                                      "options/patterns",
                                      "options/openHands",
                                      "options/legalSquares",
                                      "options/moveEffects",
                                      "theme/light",
                                      "theme/dark",
                                      "animation/fast",
                                      "animation/off",
                                      "hint",
                                      "hintStep",
                                      "options/forecast",
                                      "tutorial",
                                      "review",
                                      "players",
                                      "new",
                                      "sameDeal",
                                      "save"}));
        } else if (roll < 965) {
            w.resize(800 + m_random.below(500), 540 + m_random.below(260));
        } else if (roll < 980) {
            loadAnotherGame(w);
        } else if (roll < 985) {
            QTest::qWait(130);
        } else if (roll < 989) {
            resumeFromList(w);
        } else if (auto *list = w.find<QListView>("moveList")) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              {30, 1 + m_random.below(std::max(1, list->height() - 1))});
        }
    }

    static void checkViewsAgreeWithModel(TestWindow &w)
    {
        const TurnController &turn = w.board().turn();
        const PublicTable &model = turn.table();
        const Position &position = model.position();
        const BoardScene &scene = w.board().boardScene();
        QVERIFY(scene.picture().board == position.board());
        if (w.preferences().isOn(settings::legalSquares))
            QCOMPARE(scene.overlay().legalSquares, turn.legalSquares());
        if (w.find("turnTitle"))
            QCOMPARE(w.text("turnTitle"), Narrator(model.players()).headline(position));
        if (const QWidget *draw = w.find("draw"))
            QCOMPARE(draw->isEnabled(), turn.canDraw());
        if (&model != &w.model())
            return;

        QVERIFY(position == w.model().saved().stateAtCursor().position());
        QCOMPARE(w.find("resultTitle") != nullptr, position.isOver());
        QCOMPARE(w.action("redo").isEnabled(), model.cursor() < model.moveCount());
        QCOMPARE(w.window().isWindowModified(), w.model().isModified());
        const auto *list = w.window().findChild<QListView *>(u"moveList"_s);
        QVERIFY(list->model()->rowCount() > position.tilesLaid());
        QCOMPARE(list->currentIndex().row(), position.tilesLaid() + (position.hasDrawn() ? 1 : 0));
        const QList<PlayerRow *> rows = w.window().findChildren<PlayerRow *>();
        for (Seat seat = 0; seat < position.playerCount(); ++seat)
            VERIFY_CONTAINS(rows[seat]->accessibleName(),
                            u' ' + Narrator::points(position.score(seat)))
    }

    void checkEveryGameIsFound()
    {
        const Report unexpected = [](const QString &text) { QFAIL(qUtf8Printable(text)); };
        const Record record(m_home.filePath(u"data"_s));
        const QString autosaves = m_home.filePath(u"data/autosave"_s);
        recordMissedEndings(record, autosaves, unexpected);
        QHash<QString, SavedGame> lost = m_played;
        QSet<QString> unrecorded = m_ended;
        for (const ListedGame &listed : listGames(record, autosaves, unexpected)) {
            const SavedGame found = listed.kept
                                        ? listed.kept->snapshot.game
                                        : record.movesOf(listed.summary.id, unexpected).value();
            if (found.includes(lost.value(found.id)))
                lost.remove(found.id);
            if (listed.isOnRecord)
                unrecorded.remove(found.id);
        }
        QCOMPARE(lost.keys(), QStringList());
        QCOMPARE(unrecorded.values(), QStringList());
    }

    void quitAndFindEveryGame(int steps)
    {
        m_fault.emplace<std::monostate>();
        for (std::unique_ptr<TestWindow> &window : m_windows) {
            QVERIFY(window->session().document().secure());
            window.reset();
        }
        backgroundPool().waitForDone();
        checkEveryGameIsFound();
        qInfo("%d steps, %d faults, %d moves in %lld games, of which %lld ended", steps, m_faults,
              m_moves, m_played.size(), m_ended.size());
        for (std::unique_ptr<TestWindow> &window : m_windows)
            startWindow(window);
    }

private slots:
    void viewsAgreeWithTheModelAndNoGameIsLost()
    {
        for (std::unique_ptr<TestWindow> &window : m_windows)
            startWindow(window);
        const int steps = repetitions("METRO_MONKEY_STEPS", 1500);
        constexpr int stepsPerCheck = 5000;
        int inFront = 0;
        for (int step = 0; step < steps; ++step) {
            const int roll = m_random.below(1000);
            if (roll < (hasFault() ? 50 : 20))
                changeFault();
            else if (roll >= 980)
                inFront = 1 - inFront;
            // A window that quits would wait seconds for the locks.
            else if (roll >= 975 && !holdsLocks() && m_windows[inFront]->window().close())
                startWindow(m_windows[inFront]);
            TestWindow &w = *m_windows[inFront];
            w.settle();
            act(w);
            w.settle();
            checkViewsAgreeWithModel(w);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(u"at step %1"_s.arg(step)));
            if ((step + 1) % stepsPerCheck == 0 || step + 1 == steps)
                quitAndFindEveryGame(step + 1);
        }
        QVERIFY(!QTest::currentTestFailed());
        QVERIFY(m_moves > steps / 50);
    }

    void cleanup()
    {
        m_fault.emplace<std::monostate>();
        m_windows = {};
    }
};
METRO_SUITE(MonkeyTest)

} // namespace metro::test

#include "monkey_test.moc"
