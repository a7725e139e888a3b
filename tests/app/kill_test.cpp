#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include "core/storage/library/games.h"
#include "tests/support/test_library.h"
#include <QDir>
#include <QRegularExpression>
#include <QThread>

using namespace Qt::StringLiterals;

namespace metro::test {

/// Kills real programs at work. METRO_KILLS sets how often.
class KillTest : public QObject
{
    Q_OBJECT

    static QList<int> shownMoves(const QByteArray &log)
    {
        static const QRegularExpression pattern(u"shown move (\\d+)\n"_s);
        QList<int> moves;
        for (const QRegularExpressionMatch &match : pattern.globalMatch(QString::fromUtf8(log)))
            moves << match.captured(1).toInt();
        return moves;
    }

private slots:
    void everyRestartGoesOnFromTheLastShownMove()
    {
        SKIP_WITHOUT_LINUX("folders that follow HOME");
        const QTemporaryDir scratch;
        const QString home = scratch.filePath(u"Hélène"_s);
        put(home + u"/.config/metro/settings.ini"_s, "[General]\nanimation=off\n");
        QProcessEnvironment environment = environmentOf(home);
        environment.insert(u"LC_ALL"_s, u"C"_s);
        environment.insert(u"QT_LOGGING_RULES"_s, u"metro.board.debug=true"_s);
        environment.insert(u"QT_FORCE_STDERR_LOGGING"_s, u"1"_s);

        Random random(1);
        int lastShown = 0;
        int furthest = 0;
        int movesLost = 0;
        bool needsFile = true;
        QString file;
        QByteArray original;
        for (int kill = 0; kill < numberFromEnvironment("METRO_KILLS", 8); ++kill) {
            QStringList arguments;
            if (std::exchange(needsFile, false) || lastShown > 50) {
                original = SaveFormat::serialise(
                    randomGame({Players(3, {{}, Level::Casual}), {}}, kill, 0));
                file = put(home + u"/partie #%1 & 2.metro"_s.arg(kill), original);
                arguments << file;
                lastShown = 0;
            }
            QProcess metro;
            metro.setProcessEnvironment(environment);
            metro.setProcessChannelMode(QProcess::MergedChannels);
            metro.start(metroProgram(), arguments);
            QByteArray log;
            while (shownMoves(log).isEmpty() && metro.waitForReadyRead(60'000))
                log += metro.readAll();
            QTest::qWait(random.below(600));
            metro.kill();
            metro.waitForFinished();
            log += metro.readAll();

            const QList<int> shown = shownMoves(log);
            QVERIFY2(!shown.isEmpty() && shown.first() >= lastShown, log.constData());
            lastShown = shown.last();
            furthest = std::max(furthest, lastShown);
            TestLibrary library(home, ".local/share/metro");
            const std::vector<Game> games = library.read(library::gamesOnTables);
            if (!arguments.isEmpty() && (games.empty() || games[0].file.path != file)) {
                // The kill met the opening of the file, which holds all but the move in flight.
                QVERIFY(lastShown <= 1);
                needsFile = true;
                continue;
            }
            QCOMPARE(games.size(), 1U);
            // A move is shown while it is being written, so that one may be lost.
            QVERIFY(games[0].save.cursor >= lastShown - 1);
            movesLost += games[0].save.cursor < lastShown ? 1 : 0;
            lastShown = games[0].save.cursor;
            QCOMPARE(games[0].file.path, file);
            QCOMPARE(contentsOf(file), original);
            QCOMPARE(library.notices(), QString());
        }
        qInfo("%d kills met a move that was being written", movesLost);
        QVERIFY(furthest > 0);
    }

    void erasingIsAllOrNothing()
    {
        constexpr int gamesEach = 500;
        TestLibrary full;
        Game game = duelOf({}, 1, 4).freeCopy({});
        for (const QString &name : {u"Anna"_s, u"Bo"_s, u"Cy"_s}) {
            game.save.setup.players[0] = full.add(name).player();
            full.write([&](Database &db) {
                for (int count = 0; count < gamesEach; ++count) {
                    game.save.id = newId();
                    library::storeGame(db, game);
                }
            });
        }
        Random random(1);
        int unfinished = 0;
        for (int kill = 0; kill < numberFromEnvironment("METRO_KILLS", 8); ++kill) {
            TestLibrary home;
            put(home.file().path(), contentsOf(full.file().path()));
            QProcess eraser;
            eraser.start(QString::fromUtf8(METRO_ERASER), {home.path("data")});
            QVERIFY(eraser.waitForReadyRead(60'000));
            QThread::msleep(random.below(kill % 2 == 0 ? 10 : 60));
            eraser.kill();
            eraser.waitForFinished();

            const QStringList names = home.names();
            const std::vector<Game> games = home.games();
            QCOMPARE(std::ssize(games), gamesEach * names.size());
            QVERIFY(std::ranges::all_of(games, [&](const Game &left) {
                return names.contains(left.save.setup.players[0].name);
            }));
            unfinished += names.isEmpty() ? 0 : 1;
        }
        QVERIFY(unfinished > 0);
    }

    void anImportThatIsKilledIsRepeatedAndAddsNothingTwice()
    {
        SKIP_WITHOUT_LINUX("folders that follow HOME");
        const auto fill = [](const QTemporaryDir &home) {
            copyFolder(sourcePath("tests/saves/home-2.0.0/data"),
                       home.filePath(u".local/share/metro"_s));
        };
        const auto listing = [](const QTemporaryDir &home) {
            const QProcessEnvironment environment = environmentOf(home.path());
            return run(metroProgram(), {u"people"_s}, {}, environment).output
                   + run(metroProgram(), {u"games"_s}, {}, environment).output;
        };
        const QTemporaryDir undisturbed;
        fill(undisturbed);
        const QString expected = listing(undisturbed);
        VERIFY_CONTAINS(expected, u"Rated duel")

        Random random(1);
        for (int kill = 0; kill < numberFromEnvironment("METRO_KILLS", 8); ++kill) {
            const QTemporaryDir home;
            fill(home);
            QProcess metro;
            metro.setProcessEnvironment(environmentOf(home.path()));
            metro.start(metroProgram(), {u"people"_s});
            // The import begins once there is a library, and ends with the moving of the files.
            const QString sign =
                home.filePath(kill % 2 == 0 ? u".local/share/metro/library.sqlite"_s
                                            : u".local/share/metro/earlier-releases"_s);
            for (const QDeadlineTimer deadline(60'000);
                 !QFile::exists(sign) && !deadline.hasExpired();)
                QThread::usleep(50);
            QThread::usleep(kill % 2 == 0 ? random.below(30'000) : 0);
            metro.kill();
            metro.waitForFinished();
            QCOMPARE(listing(home), expected);
            QVERIFY(!QFile::exists(home.filePath(u".local/share/metro/record"_s)));
        }
    }
};
METRO_SUITE(KillTest)

} // namespace metro::test

#include "kill_test.moc"
