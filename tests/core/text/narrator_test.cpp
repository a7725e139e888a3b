#include "core/text/advice_text.h"
#include "core/text/languages.h"
#include "core/text/spoken_text.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace metro::test {

class NarratorTest : public QObject
{
    Q_OBJECT

    Languages m_languages;

private slots:
    void init() { m_languages.use(u"en"_s); }

    void theSystemsLanguageIsMatchedLoosely()
    {
        QCOMPARE(Languages::bestMatch({u"fr-BE"_s}), u"fr");
        QCOMPARE(Languages::bestMatch({u"de-BE"_s, u"nl-BE"_s}), u"nl");
        QCOMPARE(Languages::bestMatch({u"en-US"_s, u"fr"_s}), u"en");
        QCOMPARE(Languages::bestMatch({u"ja"_s}), u"en");
    }

    void pluralsAndNumbersAreLocal()
    {
        QCOMPARE(Narrator::points(1), u"1 point");
        QCOMPARE(Narrator::points(0), u"0 points");
        m_languages.use(u"fr"_s);
        QCOMPARE(Narrator::points(0), u"0 point");
        QCOMPARE(AdviceText::signedDecimal(-250), u"−2,5");
        m_languages.use(u"nl"_s);
        QCOMPARE(Narrator::points(0), u"0 punten");
    }

    void namesCannotBreakALineOrTurnIt()
    {
        QCOMPARE(Narrator::nameOf({u"A\nB\x1b[31m\u2028"_s + QChar(0x202e) + u'C', {}}, 0),
                 u"A B [31m C");
        QCOMPARE(Narrator::nameOf({u"\t"_s, {}}, 2), u"Player 3");
    }

    void namesAreNotPlaceholders()
    {
        const Players players{{u"%2"_s, {}}, {u"%1 %n"_s, {}}};
        const Narrator narrator(players);
        Position position;
        position.play(place("aaaa", "B1"));
        QCOMPARE(SpokenText(players).move(position, place("dada", "B2")),
                 u"%1 %n lays on B2. %2’s Wagram ends, 3 points.");
        QCOMPARE(narrator.names(SeatSet(3)), u"%2 and %1 %n");
        QCOMPARE(narrator.scores(position), u"%2 has 0 points. %1 %n has 0 points.");
    }
};
METRO_SUITE(NarratorTest)

} // namespace metro::test

#include "narrator_test.moc"
