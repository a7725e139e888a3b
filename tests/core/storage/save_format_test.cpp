#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace Qt::StringLiterals;

namespace metro::test {

class SaveFormatTest : public QObject
{
    Q_OBJECT

    SavedGame m_game{{{{u"Zoë €"_s, {}}, {u"Bram"_s, Level::Expert}}, {}},
                     deckOf({"aaaa", "dada", "bbbb", "cccc"}),
                     {place("aaaa", "B1"), Move::draw(), place("cccc", "B2")},
                     2,
                     {},
                     {}};
    QByteArray m_clean = SaveFormat::serialise(m_game);

    QByteArray with(const char *before, const char *after) const
    {
        QByteArray changed = m_clean;
        const qsizetype index = changed.indexOf(before);
        if (index < 0)
            qFatal("The sample has no %s", before);
        return changed.replace(index, static_cast<qsizetype>(qstrlen(before)), after);
    }

private slots:
    void editedFilesOpenTheSame_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto encoded = [this](QStringConverter::Encoding encoding, bool mark) -> QByteArray {
            return QStringEncoder(encoding, mark ? QStringConverter::Flag::WriteBom
                                                 : QStringConverter::Flag::Default)
                .encode(QString::fromUtf8(m_clean));
        };
        QTest::newRow("UTF-8 with mark") << encoded(QStringConverter::Utf8, true);
        QTest::newRow("UTF-16 LE") << encoded(QStringConverter::Utf16LE, true);
        QTest::newRow("UTF-16 BE") << encoded(QStringConverter::Utf16BE, true);
        QTest::newRow("UTF-16 LE, no mark") << encoded(QStringConverter::Utf16LE, false);
        QTest::newRow("UTF-16 BE, no mark") << encoded(QStringConverter::Utf16BE, false);
        QTest::newRow("UTF-16 LE, no mark, a blank line first")
            << QByteArray("\n\0", 2) + encoded(QStringConverter::Utf16LE, false);
        QTest::newRow("UTF-32") << encoded(QStringConverter::Utf32LE, true);
        QTest::newRow("Windows-1252") << with("Zoë €", "Zo\xeb \x80");
        QTest::newRow("CRLF") << QByteArray(m_clean).replace("\n", "\r\n");
        QTest::newRow("mailed indents") << QByteArray(m_clean).replace("\n ", "\n\xc2\xa0");
        QTest::newRow("sorted and indented") << QJsonDocument::fromJson(m_clean).toJson();
        QTest::newRow("2.0") << with("\"cursor\": 2", "\"cursor\": 2.0");
        QTest::newRow("unknown keys")
            << with("\"id\": \"\"", "\"id\": 7, \"note\": {\"a:\\\"}\": [1]}");
        QTest::newRow("no turns") << with(",\"turns\":0", "");
        QTest::newRow("no computer") << with("\"computer\":null,", "");
        QTest::newRow("no rules") << with("\"rules\"", "\"ignored\"");
    }
    void editedFilesOpenTheSame()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(SaveFormat::parse(bytes), m_game);
    }

    void badFilesNameTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &bytes, const char *cause) {
            QTest::addRow("%s (%d bytes)", cause, static_cast<int>(bytes.size()))
                << bytes << QString::fromUtf8(cause);
        };
        row("", "empty");
        row("{}", "not a Metro save");
        row("[]", "not a Metro file");
        row("\x89PNG\r\n", "not a Metro file");
        row(m_clean.first(m_clean.indexOf("\"deck\"") + 30), "cut off at line 8");
        row(with("\"version\": 1,", "\"version\": 1,,"), "line 3 is not valid JSON");
        row("{\"a\":" + QByteArray(5000, '['), "nested too deeply");
        row(with("\"version\": 1", "\"version\": 7"),
            "version 7, and this Metro reads up to version 2");
        row(with("\"cursor\": 2", "\"cursor\": 2, \"\\u0063ursor\": 1"),
            "“cursor” appears a second time");
        row(with("\"cursor\": 2", "\"cursor\": 4"), "“cursor” must be a whole number from 0 to 3");
        row(with("\"cursor\": 2", "\"cursor\": \"2\""), "“cursor” must be a whole number");
        row(with("\"rotation\"", "\"tunnels\""), "unknown rule “tunnels”");
        row(with("\"rotation\":false", "\"rotation\":0"), "“rules.rotation” must be true or false");
        row(with("\"handSize\":1", "\"handSize\":1.5"), "“rules.handSize”");
        row(with("expert", "genius"), "“players[1].computer” must be one of");
        row(with("\"Bram\"", "7"), "“players[1].name” must be text");
        row(with("Bram", QByteArray(41, 'x').constData()), "longer than 40");
        row(with("[\"aaaa\",", "["), "“deck” must have 60 entries, but it has 59");
        row(with("\"dada\"", "\"aaaa\""), "more often than it does in the box");
        row(with("\"dada\"", "\"zzzz\""), "“deck[1]” is not the code of a tile");
        row(with("\"moves\"", "\"other\""), "“moves” is missing");
        row(with("\"row\":1", "\"row\":true"), "Move 3 cannot be played. The field “moves[2].row”");
    }
    void badFilesNameTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(failureOf([&] { SaveFormat::parse(bytes); }), cause)
    }

    void onlyStopsTeamsAndHeadStartsNeedVersion2()
    {
        SavedGame game = randomGame(people(4), 1, 9);
        game.setup.players[0].colour = Colour::Blue;
        game.setup.players[0].portrait = 2;
        QVERIFY(SaveFormat::serialise(game).contains("\"version\": 1"));
        QCOMPARE(game.setup.seating().colourOf(1), Colour::Yellow);
        for (Seat seat = 0; seat < 4; ++seat)
            game.setup.players[seat].team = (seat + 1) % 2;
        game.setup.players[2].headStart = 15;
        const QByteArray bytes = SaveFormat::serialise(game);
        QCOMPARE(SaveFormat::parse(bytes), game);
        QCOMPARE(game.initialState().position().teamScore(1), 15);

        const auto edited = [&](const char *before, const char *after) {
            return QByteArray(bytes).replace(before, after);
        };
        VERIFY_CONTAINS(failureOf([&] { SaveFormat::parse(edited("\"team\":0", "\"team\":2")); }),
                        u"in turn")
        VERIFY_CONTAINS(failureOf([&] { SaveFormat::parse(edited(":15", ":201")); }), u"headStart")
        VERIFY_CONTAINS(failureOf([&] { SaveFormat::parse(edited("blue", "pink")); }), u"colour")
        const SavedGame old =
            SaveFormat::parse(edited("\"version\": 2", "\"version\": 1").replace("blue", "pink"));
        QCOMPARE(old.setup.seating(), Seating(4));
    }

    void anIllegalMoveAfterTheCursorKeepsWhatWentBefore()
    {
        try {
            SaveFormat::parse(with("\"row\":1", "\"row\":2"));
            QFAIL("It loaded");
        } catch (const FaultyMove &fault) {
            QCOMPARE(fault.number(), 3);
            QCOMPARE(fault.soundPart().moves.size(), 2U);
            VERIFY_CONTAINS(fault.message(), u"must touch")
        }
    }
};
METRO_SUITE(SaveFormatTest)

} // namespace metro::test

#include "save_format_test.moc"
