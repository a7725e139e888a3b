#include "core/storage/save_format.h"
#include "core/text/narrator.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"
#include "ui/panels/player_row.h"

#include <QAbstractButton>
#include <QListView>

using namespace Qt::StringLiterals;

namespace metro::test {

/// Seeded random input on the real window. METRO_MONKEY_STEPS sets how much.
class MonkeyTest : public QObject
{
    Q_OBJECT

    Random m_random{1};

    template <typename T>
    T oneOf(std::initializer_list<T> choices)
    {
        return choices.begin()[m_random.below(static_cast<int>(choices.size()))];
    }

    void loadAnotherGame(TestWindow &w)
    {
        Setup setup = people(minPlayers + m_random.below(5), allVariants()[m_random.below(18)]);
        for (Player &player : setup.players)
            player.computer = oneOf<std::optional<Level>>(
                {{}, {}, {}, Level::Beginner, Level::Skilled, Level::Expert});
        SavedGame game = randomGame(setup, m_random.next(), m_random.below(tileCount + 1));
        game.cursor -= m_random.below(std::min(game.cursor, 3) + 1);
        if (w.model().isModified())
            w.session().document().saveAs(w.path("own.metro"));
        w.window().openFile(put(w.path("next.metro"), SaveFormat::serialise(game)));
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
        if (w.find(name) && w.find(name)->isEnabled())
            w.press(name);
    }

    void act(TestWindow &w)
    {
        const int roll = m_random.below(1000);
        if (roll < 330) {
            const SquareSet legal = w.board().turn().legalSquares();
            w.click(roll % 2 == 0 && !legal.empty() ? legal.nth(m_random.below(legal.size()))
                                                    : m_random.below(squareCount),
                    oneOf({Qt::LeftButton, Qt::LeftButton, Qt::RightButton}));
        } else if (roll < 430) {
            w.pointAt(QPointF(m_random.below(970) - 96, m_random.below(970) - 96));
        } else if (roll < 720) {
            w.key(oneOf({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return,
                         Qt::Key_Space, Qt::Key_N, Qt::Key_D, Qt::Key_R, Qt::Key_T, Qt::Key_L,
                         Qt::Key_P, Qt::Key_Escape}));
        } else if (roll < 830) {
            chooseIfOffered(w, oneOf({"undo", "redo"}));
        } else if (roll < 920) {
            pressAnyButton(w);
        } else if (roll < 950) {
            chooseIfOffered(w, oneOf({"fr", "nl", "en", "options/patterns", "options/openHands",
                                      "options/legalSquares", "options/moveEffects", "theme/light",
                                      "theme/dark", "animation/fast", "animation/off", "hint",
                                      "tutorial", "review", "players", "new"}));
        } else if (roll < 965) {
            w.resize(800 + m_random.below(500), 540 + m_random.below(260));
        } else if (roll < 980) {
            loadAnotherGame(w);
        } else if (roll < 985) {
            QTest::qWait(130);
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
        QCOMPARE(list->model()->rowCount(), model.moveCount() + 1);
        QCOMPARE(list->currentIndex().row(), model.cursor());
        const QList<PlayerRow *> rows = w.window().findChildren<PlayerRow *>();
        for (Seat seat = 0; seat < position.playerCount(); ++seat)
            VERIFY_CONTAINS(rows[seat]->accessibleName(),
                            u' ' + Narrator::points(position.score(seat)))
    }

private slots:
    void viewsAgreeWithTheModelWhateverHappens()
    {
        TestWindow w;
        w.dialogs().answerAllOthers([](QDialog &dialog) { dialog.close(); });
        int moves = 0;
        connect(&w.model(), &GameModel::movePlayed, this, [&] { ++moves; });
        const int steps = repetitions("METRO_MONKEY_STEPS", 1500);
        for (int step = 0; step < steps; ++step) {
            act(w);
            w.settle();
            checkViewsAgreeWithModel(w);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(u"at step %1"_s.arg(step)));
        }
        qInfo("%d steps, %d moves", steps, moves);
        QVERIFY(moves > steps / 50);
    }
};
METRO_SUITE(MonkeyTest)

} // namespace metro::test

#include "monkey_test.moc"
