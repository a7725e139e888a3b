#include "app/command.h"
#include "core/engine/match.h"
#include "core/game/plain_text.h"
#include "core/storage/files.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QLocale>

#include <cmath>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#define isatty _isatty
#else
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace metro {

namespace {

QString withMargin(const Estimate &estimate, double factor)
{
    const QString mean = QLocale().toString(estimate.mean * factor, 'f', 1);
    return std::isnan(estimate.margin)
               ? mean
               : mean + u" ± "_s + QLocale().toString(estimate.margin * factor, 'f', 1);
}

QString saveNameOf(int number)
{
    return u"game-%1.metro"_s.arg(number, 4, 10, QChar(u'0'));
}

/// A match gives no id, names each seat after its level, and plays to the end.
bool isMatchOutput(const SavedGame &game)
{
    const auto isEntrant = [](const Player &player) {
        return player.name == (player.computer ? toQString(keyOf(*player.computer)) : u"random"_s);
    };
    return game.id.isEmpty() && game.events == Events()
           && std::all_of(game.setup.players.begin(), game.setup.players.end(), isEntrant)
           && game.cursor == std::ssize(game.moves) && game.stateAtCursor().position().isOver();
}

/// Throws Failure if writing to @p path could destroy a person's game.
void requireSpare(const QString &path)
{
    try {
        if (!Files::mayHoldGame(path) || isMatchOutput(SaveFormat::parse(Files::read(path))))
            return;
    } catch (const Failure &) {
        // What does not open here may still be mended, or open in a later release.
    }
    throw Failure(Files::holdsGameText());
}

class MatchCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(MatchCommand)

public:
    QString name() const override { return u"match"_s; }
    QString synopsis() const override { return u"--players L,L[,…]"_s; }
    QString summary() const override
    {
        return tr("Let computers play each other, changing seats on the same deals.");
    }

    QList<QCommandLineOption> options() const override
    {
        return {
            {u"players"_s, tr("Two to six of: %1.").arg(levelWords()), u"L,L"_s},
            {u"games"_s, tr("The number of games (default: 100)."), u"N"_s, u"100"_s},
            seedOption(),
            threadsOption(),
            {u"save-dir"_s, tr("Save every game in this folder."), u"DIR"_s},
            {u"rotation"_s, tr("Tiles may be rotated.")},
            {u"hand-size"_s, tr("Tiles in hand: 1, 2 or 3."), u"N"_s, u"1"_s},
            {u"short-lines"_s, tr("lastResort, drawnTile or allowed."), u"R"_s, u"lastResort"_s},
            {u"short"_s, tr("Play short games, on boards that are already begun.")},
            jsonOption()};
    }

    ExitStatus run(const QCommandLineParser &line) override
    {
        readPlan(line);
        QElapsedTimer clock;
        clock.start();
        const std::vector<EntrantResult> results =
            play(line.value(u"save-dir"_s), !wantsJson(line) && isatty(2) != 0);
        const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        if (wantsJson(line))
            printJson(results, seconds);
        else
            printText(results, seconds);
        return Done;
    }

private:
    void readPlan(const QCommandLineParser &line)
    {
        m_words = line.value(u"players"_s).split(u',');
        if (m_words.size() < minPlayers || m_words.size() > maxPlayers
            || !line.positionalArguments().isEmpty())
            throw UsageError(
                tr("--players takes two to six levels, with commas and no spaces between them."));
        for (const QString &word : std::as_const(m_words)) {
            const std::optional<Level> level = levelOf(word);
            m_plan.entrants.push_back(level ? chooserOf(*level) : randomPlacement);
        }
        const auto shortLines = shortLinesFromKey(line.value(u"short-lines"_s).toStdString());
        if (!shortLines)
            throw UsageError(tr("--short-lines takes lastResort, drawnTile or allowed."));
        m_plan.rules = {line.isSet(u"rotation"_s), numberOf(line, u"hand-size"_s, 1, maxHandSize),
                        *shortLines};
        m_plan.games = numberOf(line, u"games"_s, 1, 1'000'000'000);
        m_plan.seed = seedOf(line);
        m_plan.threads = threadsOf(line);
        m_plan.isShort = line.isSet(u"short"_s);
    }

    /// Refuses before a single game is played or written.
    void prepare(const QString &folder) const
    {
        QDir().mkpath(folder);
        const QFileInfoList files = QDir(folder).entryInfoList({u"game-*.metro"_s}, QDir::Files);
        for (const QFileInfo &file : files) {
            const int number = file.completeBaseName().section(u'-', 1).toInt();
            try {
                if (number >= 1 && number <= m_plan.games && file.fileName() == saveNameOf(number))
                    requireSpare(file.filePath());
            } catch (const Failure &failure) {
                throw Failure(Files::cannotWriteText(file.filePath(), failure.message()));
            }
        }
    }

    std::vector<EntrantResult> play(const QString &saveFolder, bool showsProgress) const
    {
        if (!saveFolder.isEmpty())
            prepare(saveFolder);
        int played = 0;
        QString failure;
        const int progressStep = std::max(1, m_plan.games / 1000);
        std::vector<EntrantResult> results = playMatch(m_plan, [&](const PlayedGame &game) {
            if (showsProgress && ++played % progressStep == 0)
                std::cerr << '\r' << played << '/' << m_plan.games << std::flush;
            if (!saveFolder.isEmpty())
                failure = trySave(game, saveFolder);
            return failure.isEmpty();
        });
        if (showsProgress)
            std::cerr << '\r' << std::string(24, ' ') << '\r';
        if (!failure.isEmpty())
            throw Failure(failure);
        return results;
    }

    /// Runs on the match's threads, so it returns its failure.
    QString trySave(const PlayedGame &played, const QString &folder) const
    {
        SavedGame game{{{}, m_plan.rules},
                       played.deck,
                       played.moves,
                       static_cast<int>(played.moves.size()),
                       {}};
        game.opening = played.opening;
        for (Seat seat = 0; seat < m_words.size(); ++seat) {
            const QString &word = m_words[played.entrants[seat]];
            game.setup.players.push_back({word, levelOf(word)});
        }
        const QString path = QDir(folder).filePath(saveNameOf(played.number + 1));
        try {
            requireSpare(path);
            Files::write(path, SaveFormat::serialise(game));
        } catch (const Failure &failure) {
            return Files::cannotWriteText(path, failure.message());
        }
        return {};
    }

    void printJson(const std::vector<EntrantResult> &results, double seconds) const
    {
        QJsonArray players;
        for (qsizetype index = 0; index < m_words.size(); ++index) {
            players.append(QJsonObject{{u"level"_s, m_words[index]},
                                       {u"wins"_s, results[index].wins},
                                       {u"meanScore"_s, results[index].score.mean}});
        }
        print(QJsonObject{
            {u"games"_s, m_plan.games}, {u"seconds"_s, seconds}, {u"players"_s, players}});
    }

    void printText(const std::vector<EntrantResult> &results, double seconds) const
    {
        print(tr("%Ln game(s) in %1 s, with 95% intervals:", nullptr, m_plan.games)
                  .arg(QLocale().toString(seconds, 'f', 2)));
        for (qsizetype index = 0; index < m_words.size(); ++index) {
            print(tr("%1 wins %2% of the games and scores %3 on average")
                      .arg(m_words[index].leftJustified(8), withMargin(results[index].winRate, 100),
                           withMargin(results[index].score, 1)));
        }
    }

    QStringList m_words;
    MatchPlan m_plan;
};

} // namespace

std::unique_ptr<Command> matchCommand()
{
    return std::make_unique<MatchCommand>();
}

} // namespace metro
