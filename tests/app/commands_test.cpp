#include "core/engine/parallel.h"
#include "core/progress/daily_deal.h"
#include "core/progress/puzzle.h"
#include "core/storage/collection.h"
#include "core/storage/files.h"
#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace metro::test {

/// Runs the real program, with no display.
class CommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    SavedGame m_game{against(Level::Casual),
                     deckOf({"aaaa", "dada", "bbbb"}),
                     {place("aaaa", "B1"), place("dada", "B2")},
                     2,
                     {}};
    QString m_path =
        put(m_folder.filePath(u"Métro été/partie #1 & 2.metro"_s), SaveFormat::serialise(m_game));

    /// FILE stands for the sample.
    Run metro(const char *line, const QByteArray &input = {}, const char *locale = "C") const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString &variable :
             {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s, u"LC_ALL"_s})
            environment.remove(variable);
        environment.insert(u"LANG"_s, QString::fromLatin1(locale));
        QStringList arguments = QString::fromUtf8(line).split(u' ', Qt::SkipEmptyParts);
        arguments.replaceInStrings(u"FILE"_s, m_path).replaceInStrings(u"DIR"_s, m_folder.path());
        return run(metroProgram(), arguments, input, environment);
    }
    static QJsonDocument json(const QString &line)
    {
        return QJsonDocument::fromJson(line.toUtf8());
    }
    static QByteArray lineOf(const SavedGame &game)
    {
        return SaveFormat::serialise(game).replace('\n', "") + '\n';
    }

private slots:
    void helpAndVersionNeedNoDisplay()
    {
        VERIFY_CONTAINS(metro("--version").output, u"metro " METRO_VERSION)
        VERIFY_CONTAINS(metro("--help").output, u"review")
        VERIFY_CONTAINS(metro("--language nl match --help").output, u"--games N")
        VERIFY_CONTAINS(metro("show --help", {}, "fr_BE.UTF-8").output, u"Utilisation")
        SKIP_WITHOUT_LINUX("a start without a display");
        const Run window = metro("");
        QCOMPARE(window.status, 1);
        VERIFY_CONTAINS(window.errors, u"no display")
    }

    void shortGamesAreSavedWithTheirOpeningAndReviewedAfterIt()
    {
        QCOMPARE(metro("match --short --players stop3,stop3 --games 1 --save-dir DIR/short").status,
                 0);
        SavedGame game =
            SaveFormat::parse(contentsOf(m_folder.filePath(u"short/game-0001.metro"_s)));
        QCOMPARE(game.opening.size(), 24U);
        game.cursor = 1;
        const QJsonArray moves =
            json(metro("review --json -", lineOf(game)).output)[u"moves"].toArray();
        QVERIFY(moves.size() == 1 && moves[0][u"move"] == 25);
    }

    void rateExpandsAWildcardThatTheShellHasLeft()
    {
        for (const int seed : {1, 2})
            put(m_folder.filePath(u"duels/%1.metro"_s.arg(seed)),
                SaveFormat::serialise(randomGame(against(Level::Stop3), seed)));
        QCOMPARE(json(metro("rate --name Anna --json DIR/duels/*.metro").output)[u"games"], 2);
        QCOMPARE(metro("rate --name Anna DIR/duels/*.none").status, 1);
    }

    void aListedJobIsFinishedByItsSolution()
    {
        const QStringList lines = metro("jobs --json").output.trimmed().split(u'\n');
        QCOMPARE(lines.size(), 16);
        const QJsonDocument job = json(lines[3]);
        QVERIFY(job[u"id"] == u"job-04"_s && job[u"goal"][u"kind"] == u"centre"_s);
        QJsonObject save = job[u"save"].toObject();
        const auto line = [&save] { return QJsonDocument(save).toJson(QJsonDocument::Compact); };
        QVERIFY(json(metro("hint --json -", line()).output)[u"move"].isObject());
        VERIFY_CONTAINS(metro("review --json -", line()).output, u"A job has no review.")

        QJsonArray moves = save[u"moves"].toArray();
        for (const auto move : job[u"solution"].toArray())
            moves.append(move);
        save[u"moves"] = moves;
        save.remove(u"cursor");
        const QJsonDocument end = json(metro("show --json -", line()).output);
        QVERIFY(end[u"status"] != u"playing"_s && end[u"winners"].toArray().isEmpty());
        QVERIFY(end[u"value"].toInt() >= job[u"stars"][2].toInt());
    }

    void theDailyDealFollowsTheLocalDate()
    {
        const QString dated = metro("daily --date 2027-01-31").output;
        QCOMPARE(SaveFormat::parse(dated.toUtf8()), DailyDeal::on({2027, 1, 31}));
        VERIFY_CONTAINS(metro("show --json -", dated.toUtf8()).output, u"\"playing\"")
        SKIP_WITHOUT_LINUX("TZ");
        // These zones are 26 hours apart, so they never have the same date.
        for (const int hours : {14, -12}) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(u"TZ"_s, u"AAA%1"_s.arg(-hours));
            const auto dateThere = [hours] {
                return QDateTime::currentDateTimeUtc().addSecs(3600 * hours).date();
            };
            const QDate before = dateThere();
            const Run answer = run(metroProgram(), {u"daily"_s}, {}, environment);
            const Deck deck = SaveFormat::parse(answer.output.toUtf8()).deck;
            QVERIFY(deck == DailyDeal::on(before).deck || deck == DailyDeal::on(dateThere()).deck);
        }
    }

    void puzzlesComeAsSavesInTheirOrder()
    {
        const QStringList lines = metro("puzzles --json").output.trimmed().split(u'\n');
        QCOMPARE(lines.size(), std::ssize(Collection::puzzles()));
        for (int index = 0; const Puzzle &puzzle : Collection::puzzles()) {
            const QJsonDocument line = json(lines[index++]);
            QCOMPARE(line[u"id"].toString(), puzzle.id());
            QVERIFY(puzzle.id().startsWith(line[u"kind"].toString() + u'-'));
            QCOMPARE(line[u"target"].toInt(), puzzle.target());
            QCOMPARE(line[u"tiles"].toArray().size(), std::ssize(puzzle.tiles()));
            QCOMPARE(SaveFormat::readGame(JsonField(line[u"save"])), puzzle.game());
        }
        VERIFY_CONTAINS(metro("puzzles --language fr").output, u"Premiers pas")
    }

    void badUsageGivesStatusTwo()
    {
        for (const char *line :
             {"show", "show a b", "show -", "shwo FILE", "--colour", "--language de", "print FILE",
              "hint FILE --level", "print FILE --output DIR/x.pdf --paper a3",
              "daily --date 2027-02-29", "daily --date 2027/01/31", "daily --date 2027-01-31T10",
              "daily FILE", "puzzles FILE", "hint FILE --level best", "hint FILE --seed -1",
              "match --players random", "match --players random,random --games 0",
              "match --players random,random --short-lines no"}) {
            const Run result = metro(line);
            QVERIFY2(result.status == 2 && result.output.isEmpty()
                         && result.errors.contains(u"--help"),
                     line);
        }
    }

    void showGivesThePosition()
    {
        const Run result = metro("show FILE --json");
        const QJsonDocument answer = json(result.output);
        QCOMPARE(answer[u"status"], QJsonValue(u"playing"_s));
        QCOMPARE(answer[u"pile"], 56);
        QCOMPARE(answer[u"scores"], QJsonArray({3, 0}));
        QCOMPARE(
            answer[u"lines"][6],
            json(uR"({"station":7,"owner":0,"length":3,"end":"station","points":3})"_s).object());
        QCOMPARE(metro("show FILE --json --language fr").output, result.output);
        VERIFY_CONTAINS(metro("show FILE").output, u"Anna: 3 points")
        VERIFY_CONTAINS(metro("show FILE --language nl").output, u"Anna is aan de beurt")
    }

    void aBadFileIsNamedWithItsCause()
    {
        SKIP_WITHOUT_FAULTS
        const Run result = run(metroProgram(), {u"show"_s, endlessFile(), u"--language=fr"_s});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, endlessFile() + u"\u00a0». Ce fichier dépasse"_s)
    }

    void aStreamGoesOnAfterBadLines()
    {
        const QByteArray illegal = lineOf(m_game).replace("\"row\":1", "\"row\":5");
        const Run result =
            metro("show --json -", "{\n" + illegal + QByteArray(maxSaveBytes + 9, ' ') + "x\n"
                                       + lineOf(m_game).trimmed());
        const QStringList answers = result.output.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(result.status, 1);
        QCOMPARE(answers.size(), 4);
        QCOMPARE(json(answers[0]).object().keys(), QStringList{u"error"_s});
        QCOMPARE(json(answers[1])[u"move"], 2);
        VERIFY_CONTAINS(answers[2], u"1 MiB")
        QCOMPARE(json(answers[3])[u"turn"], 0);
    }

    void anEndlessLineEndsTheStream()
    {
        SKIP_WITHOUT_FAULTS
        QProcess process;
        process.setStandardInputFile(endlessFile());
        process.start(metroProgram(), {u"show"_s, u"--json"_s, u"-"_s});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("does not end"));
    }

    void aStreamAnswersBeforeItsInputEnds()
    {
        QProcess process;
        process.start(metroProgram(), {u"hint"_s, u"--json"_s, u"--level=random"_s, u"-"_s});
        process.write(lineOf(randomGame(people(2), 1)));
        QVERIFY(process.waitForReadyRead());
        QCOMPARE(process.readLine(), "{\"move\":null}\n");
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 0);
    }

    void aHintIsLegalAndRepeatable()
    {
        const QString answer = metro("hint FILE --level expert --seed 5 --threads 1 --json").output;
        QCOMPARE(metro("hint FILE --level expert --seed 5 --threads 3 --json").output, answer);
        QVERIFY(json(metro("show FILE --json").output)[u"legal"].toArray().contains(
            json(answer)[u"move"]));
        VERIFY_CONTAINS(metro("hint FILE --level random").output, u"Tile bbbb")
    }

    void aMatchReportsAndSavesItsGames()
    {
        const QJsonDocument answer =
            json(metro("match --players skilled,random --games 4 --rotation --hand-size 2 "
                       "--save-dir DIR/games --json")
                     .output);
        QCOMPARE(answer[u"games"], 4);
        QCOMPARE(answer[u"players"][0][u"level"], QJsonValue(u"skilled"_s));
        QCOMPARE(answer[u"players"][0][u"wins"], 4);
        const SavedGame saved =
            SaveFormat::parse(contentsOf(m_folder.filePath(u"games/game-0004.metro"_s)));
        QCOMPARE(saved.setup.rules, Rules({true, 2}));
        QCOMPARE(saved.setup.players[1].computer, Level::Skilled);
        QVERIFY(saved.stateAtCursor().position().isOver());
        VERIFY_CONTAINS(metro("match --players random,random").output, u"±")
        QCOMPARE(metro("match --players random,random --save-dir FILE").status, 1);
    }

    void aReviewGradesEachMove()
    {
        const QJsonArray moves = json(metro("review FILE --json").output)[u"moves"].toArray();
        QCOMPARE(moves.size(), 2);
        QCOMPARE(moves[1].toObject().keys(),
                 QStringList({u"best"_s, u"chance"_s, u"grade"_s, u"loss"_s, u"move"_s, u"odds"_s,
                              u"seat"_s}));
        QCOMPARE(moves[1][u"seat"], 1);
        QVERIFY(std::abs(moves[0][u"chance"].toDouble() - 0.5) < 0.25);
        VERIFY_CONTAINS(metro("review FILE").output, u"Anna: points lost")
    }

    void printingWritesTheSheetAndSparesTheSave()
    {
        QCOMPARE(metro("print FILE --output DIR/missing/sheet.pdf").status, 1);
        QCOMPARE(metro("print FILE --output FILE").status, 1);
        QCOMPARE(SaveFormat::parse(contentsOf(m_path)), m_game);
        QCOMPARE(metro("print FILE --output DIR/sheet.pdf --paper letter").status, 0);
        SKIP_WITHOUT_LINUX("Poppler");
        VERIFY_CONTAINS(run(u"pdfinfo"_s, {m_folder.filePath(u"sheet.pdf"_s)}).output, u"(letter)")
        QCOMPARE(metro("print FILE --output DIR/large.pdf --paper letter --landscape --large-print")
                     .status,
                 0);
        const QString large = m_folder.filePath(u"large.pdf"_s);
        VERIFY_CONTAINS(run(u"pdfinfo"_s, {large}).output, u"792 x 612")
        const QString text = run(u"pdftotext"_s, {large, u"-"_s}).output;
        QVERIFY(text.contains(u"Villette") && !text.contains(u"tile by tile"));
    }

    void aCommandReplacesItsOwnOutputAndNoGame()
    {
        const QByteArray save = SaveFormat::serialise(m_game);
        for (const QByteArray &bytes : {save, save.first(200)}) {
            const QString other = put(m_folder.filePath(u"b.pdf"_s), bytes);
            VERIFY_CONTAINS(metro("print FILE --output DIR/b.pdf").errors, u"left as it is")
            QCOMPARE(contentsOf(other), bytes);

            const QString second = put(m_folder.filePath(u"mine/game-0002.metro"_s), bytes);
            QCOMPARE(metro("match --players random,casual --games 2 --save-dir DIR/mine").status,
                     1);
            QCOMPARE(contentsOf(second), bytes);
            QVERIFY(!QFile::exists(m_folder.filePath(u"mine/game-0001.metro"_s)));
        }
        for (const char *line : {"print FILE --output DIR/odd.metro",
                                 "match --players random,casual --games 1 --save-dir DIR/mine"}) {
            QCOMPARE(metro(line).status, 0);
            QCOMPARE(metro(line).status, 0);
        }
    }

    void aLimitOnFileSizeIsAnErrorLikeAnyOther()
    {
        SKIP_WITHOUT_FAULTS
        const QString path = put(m_folder.filePath(u"limited.pdf"_s), "old");
        const Run result = run(u"sh"_s, {u"-c"_s, u"ulimit -f 1; exec \"$@\""_s, u"sh"_s,
                                         metroProgram(), u"print"_s, m_path, u"--output"_s, path});
        QCOMPARE(result.status, 1);
        QCOMPARE(contentsOf(path), "old");
    }

    void aLimitOnThreadsGivesFewer()
    {
        SKIP_WITHOUT_FAULTS
        std::atomic<int> done = 0;
        {
            const OrdinaryUser user;
            const ThreadLimit limit;
            parallelFor(2000, {.threads = 1024}, [&](int) { ++done; });
        }
        QCOMPARE(done, 2000);
    }

    void aWindowThatCannotOpenGivesTheTrueCause()
    {
        SKIP_WITHOUT_LINUX("a start without a display");
        VERIFY_CONTAINS(metro("-session 10a_1").errors, u"no display")
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"QT_QPA_PLATFORM"_s, u"absent"_s);
        const Run result = run(metroProgram(), {}, {}, environment);
        QCOMPARE(result.status, 1);
        QVERIFY2(result.errors.contains(u"qt6-qpa-plugins") && result.errors.contains(u"absent"),
                 qUtf8Printable(result.errors));
    }

    void thePaperFollowsItsOwnSettingAndNotTheLanguage()
    {
        SKIP_WITHOUT_LINUX("LC_PAPER");
        const QString path = m_folder.filePath(u"paper.pdf"_s);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove(u"LC_ALL"_s);
        environment.insert(u"LANG"_s, u"en_US.UTF-8"_s);
        for (const auto &[place, paper] :
             {std::pair{u"nl_BE.UTF-8"_s, u"(A4)"_s}, {{}, u"(letter)"_s}}) {
            environment.insert(u"LC_PAPER"_s, place);
            run(metroProgram(), {u"print"_s, m_path, u"--output"_s, path}, {}, environment);
            VERIFY_CONTAINS(run(u"pdfinfo"_s, {path}).output, paper)
        }
    }
};
METRO_SUITE(CommandsTest)

} // namespace metro::test

#include "commands_test.moc"
