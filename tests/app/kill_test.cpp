#include "core/storage/save_format.h"
#include "core/storage/snapshot.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace metro::test {

/// Kills the real program while computers play. METRO_KILLS sets how often.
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
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"HOME"_s, home);
        environment.insert(u"LC_ALL"_s, u"C"_s);
        environment.insert(u"QT_LOGGING_RULES"_s, u"metro.board.debug=true"_s);
        environment.insert(u"QT_FORCE_STDERR_LOGGING"_s, u"1"_s);
        const QDir autosaves(home + u"/.local/share/metro/autosave"_s);

        Random random(1);
        int lastShown = 0;
        int furthest = 0;
        QString file;
        QByteArray original;
        for (int kill = 0; kill < repetitions("METRO_KILLS", 8); ++kill) {
            QStringList arguments;
            if (kill == 0 || lastShown > 50) {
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
            const QFileInfoList files = autosaves.entryInfoList({u"*.metro"_s});
            QCOMPARE(files.size(), 1);
            const Snapshot snapshot = Snapshot::format().parse(contentsOf(files[0].filePath()));
            QVERIFY(snapshot.game.cursor >= lastShown);
            QCOMPARE(snapshot.filePath, file);
            QCOMPARE(contentsOf(file), original);
        }
        QVERIFY(furthest > 0);
        QVERIFY(!autosaves.exists(u"damaged"_s));
    }
};
METRO_SUITE(KillTest)

} // namespace metro::test

#include "kill_test.moc"
