#include "core/engine/computer.h"
#include "core/progress/ways_to_play.h"
#include "core/text/characters.h"
#include "core/text/voices.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/support/test_window.h"
#include "ui/study/review_page.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace metro::test {

/// What the end of a game shows and offers, and what the characters say on the way.
class EndingTest : public QObject
{
    Q_OBJECT

    using Occasion = Voices::Occasion;

    /// Lays the last tile of the first of these games in which @p seat scores more than @p best.
    static void finishAbove(TestWindow &w, int best, Seat seat,
                            const std::function<Game(int)> &gameOn)
    {
        int deal = 2;
        while (gameOn(deal).save.stateAtCursor().position().score(seat) <= best)
            ++deal;
        Game game = gameOn(deal);
        const Move last = game.save.moves.back();
        game.save.moves.resize(--game.save.cursor);
        const QObject playing;
        w.session().computers().holdFor(playing);
        w.start(game);
        w.model().play(last);
        w.settle();
    }

private slots:
    void aBigWinShowsItsStarsTheRatingAndWhomToPlayNext()
    {
        TestWindow w;
        const Person anna = w.addPerson(u"Anna"_s);
        w.start(duelOf(anna, 1, 0));
        w.finishAs(Level::Stop1);
        const int before = w.member(u"Anna"_s).rating.elo;
        QVERIFY(before < 0 && !w.find("records"));
        QCOMPARE(w.text("ratingChange"), u"0");
        VERIFY_CONTAINS(w.text("ratingReason"), u"Your rating shows as 0 until")
        w.heard();

        finishAbove(w, w.position().score(0), 0, [&](int deal) { return wonDuelOf(anna, deal); });
        const Rating rating = w.member(u"Anna"_s).rating;
        QCOMPARE(w.text("resultTitle"), u"You win!");
        QCOMPARE(w.find("stars")->accessibleName(), u"3 stars");
        QCOMPARE(w.text("ratingChange"), u"0 → %1"_s.arg(rating.elo));
        VERIFY_CONTAINS(w.text("ratingReason"), u"Your rating expected a loss by %1."_s.arg(
                                                    -expectedLead(before, Level::Stop3)))
        VERIFY_CONTAINS(w.text("ratingReason"), u"so it rises.")
        VERIFY_CONTAINS(w.text("ratingReason"), u"provisional for 3 more duels")
        VERIFY_CONTAINS(w.text("records"),
                        u"Your best score yet: %1 points."_s.arg(w.position().score(0)))
        QCOMPARE(w.text("remarkWords"), Voices::line(Level::Stop3, Occasion::Losing));
        QCOMPARE(w.heard().count(u"Three stars"_s), 1);
        QCOMPARE(w.find<QPushButton>("nextButton")->text(),
                 u"Play "_s + Characters::name(rating.opponent));

        // A rematch has a button of its own only when somebody else is suggested.
        QVERIFY(rating.opponent == Level::Stop3 && !w.find("playAgainButton"));
        w.start(wonDuelOf(anna, 1'000));
        QVERIFY(w.member(u"Anna"_s).rating.opponent > Level::Stop3);
        w.press("playAgainButton");
        QVERIFY(w.model().saved().duel()->opponent == Level::Stop3
                && w.model().origin() == Origin::ladder());
    }

    void aLossSaysWhyItEarnedNothingAndShowsOneMoveToLearnFrom()
    {
        TestWindow w;
        w.start(duelOf(w.addPerson(u"Anna"_s), 1, 0));
        w.finishAs(Level::Stop1);
        QCOMPARE(w.text("resultTitle"), u"Gaston wins!");
        VERIFY_CONTAINS(w.text("reward"), u"It takes more points")
        QCOMPARE(w.text("remarkWords"), Voices::line(Level::Stop3, Occasion::Winning));
        QVERIFY(w.find("nextButton"));
        QTRY_VERIFY_WITH_TIMEOUT(w.find("showLapse"), 120'000);
        const QString move = w.text("endingNote").section(u' ', 2, 2);
        w.heard();
        w.press("showLapse");
        QVERIFY(w.find<ReviewPage>());
        QTRY_VERIFY_WITH_TIMEOUT(!w.allTexts().filter(u"Move "_s + move + u':').isEmpty(), 120'000);
    }

    void aWinWithHelpSaysWhyItEarnedNothing()
    {
        TestWindow w;
        Game duel = wonDuelOf(w.addPerson(u"Anna"_s), 1);
        duel.save.events.add(Event::Hint, 0);
        w.start(duel);
        QCOMPARE(w.text("reward"), u"No stars, because you had help.");
        QCOMPARE(w.find("stars")->accessibleName(), u"0 stars");
    }

    void helpAndHeadStartsSetNoRecord()
    {
        TestWindow w;
        const Person anna = w.addPerson(u"Anna"_s);
        w.start(duelOf(anna, 1, 0));
        w.finishAs(Level::Stop1);
        const int best = w.position().score(0);
        finishAbove(w, best, 0, [&](int deal) {
            Game duel = wonDuelOf(anna, deal);
            duel.save.events.add(Event::Hint, 0);
            return duel;
        });
        QVERIFY(!w.find("records"));
        Game ahead =
            gameOf({anna, w.addPerson(u"Bo"_s), w.addPerson(u"Cy"_s), w.addPerson(u"Di"_s)}, 1, 0);
        ahead.save.setup.players[0].headStart = 200;
        w.start(ahead);
        w.finishAs(Level::Stop1);
        QCOMPARE(w.allTexts().filter(u"best score"_s), QStringList());
        w.session().people().makeCurrent(anna.id);
        w.openMyPage();
        QTRY_COMPARE(w.find("record")->accessibleName(), u"%1 best score"_s.arg(best));
    }

    void enterLeadsFromTheFinishedBoardToTheBlueButton()
    {
        TestWindow w;
        w.start(wonDuelOf(w.addPerson(u"Anna"_s), 1));
        w.board().setFocus();
        w.key(Qt::Key_Return);
        QCOMPARE(w.window().focusWidget(), w.find("nextButton"));
        QVERIFY(w.position().isOver());
    }

    void aFamilyGameHasAPodiumAndNoRating()
    {
        TestWindow w;
        const std::vector<Person> family{w.addPerson(u"Anna"_s), w.addPerson(u"Bo"_s),
                                         w.addPerson(u"Cy"_s)};
        w.start(gameOf(family, 1));
        const Seat winner = w.position().winners().first();
        QVERIFY(w.find("podium")->accessibleName().startsWith(
            u"Place 1: %1, with %2."_s.arg(family[winner].name).arg(w.position().score(winner))));
        VERIFY_CONTAINS(w.text("endingNote"), u"Longest line")
        QVERIFY(!w.find("stars") && !w.find("ratingChange") && !w.find("remarkWords")
                && !w.find("records"));

        finishAbove(w, w.position().score(winner), 1, [&](int deal) {
            return gameOf({family[0], family[1]}, deal);
        });
        VERIFY_CONTAINS(w.text("records"), u"has the best score of the house")
        w.press("nextButton");
        QVERIFY(w.position().tilesLaid() == 0 && w.model().players()[1].name == u"Bo");
    }

    void whoStartsADuelAlternatesAndKeepsTheirColour()
    {
        TestWindow w;
        QList<Seat> seats;
        for (int duel = 0; duel < 3; ++duel) {
            if (duel == 1) {
                w.press("nextButton");
            } else {
                w.choose("home");
                w.press("playNow");
            }
            seats << w.model().saved().duel().value().seat;
            QCOMPARE(w.position().seating().colourOf(seats.last()), Colour::Yellow);
            w.playUntil();
            VERIFY_CONTAINS(w.find("podium")->accessibleName(), u"Player 1,")
        }
        QCOMPARE(seats, QList({0, 1, 0}));
        QCOMPARE(w.session().people().current().rating.games, 3);
    }

    void aCharacterSpeaksThreeTimesUnlessSilenced()
    {
        TestWindow w;
        const Person anna = w.addPerson(u"Anna"_s);
        const auto wordsOfADuel = [&] {
            QStringList said;
            const auto listen = [&] {
                if (w.find("remarkWords") != nullptr
                    && said.value(said.size() - 1) != w.text("remarkWords"))
                    said << w.text("remarkWords");
            };
            w.start(duelOf(anna, 1, 0));
            listen();
            w.finishAs(Level::Stop10, listen);
            return said;
        };
        const auto line = [](Occasion occasion) { return Voices::line(Level::Stop3, occasion); };
        QCOMPARE(wordsOfADuel(),
                 QStringList({line(Occasion::Greeting), line(Occasion::YourBigScore),
                              line(Occasion::Losing)}));
        w.set("options/voices");
        QCOMPARE(wordsOfADuel(), QStringList());
    }

    void noTwoCharactersShareALine()
    {
        QSet<QString> lines;
        for (const Level stop : allStops) {
            for (int occasion = 0; occasion <= static_cast<int>(Occasion::Losing); ++occasion)
                lines << Voices::line(stop, static_cast<Occasion>(occasion));
        }
        QCOMPARE(lines.size(), 5 * stopCount);
    }
};

METRO_SUITE(EndingTest)

} // namespace metro::test

#include "ending_test.moc"
