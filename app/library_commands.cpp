#include "app/command.h"
#include "core/game/plain_text.h"
#include "core/storage/files.h"
#include "core/storage/library/backup.h"
#include "core/storage/library/games.h"
#include "core/storage/library/library_file.h"
#include "core/storage/library/people.h"
#include "core/storage/save_format.h"
#include "core/text/backup_text.h"
#include "core/text/game_text.h"
#include "core/text/narrator.h"
#include "core/text/rating_text.h"

#include <QJsonArray>
#include <QScopeGuard>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

/// A command on the library that the window uses too.
class LibraryCommand : public Command
{
protected:
    /// Opens the library. Throws Failure.
    void open()
    {
        use([](Database &) {});
    }

    /// Throws Failure, with the library's path if the fault is the library's.
    void use(const LibraryFile::Work &work)
    {
        const auto tellNotices = qScopeGuard([this] {
            for (const LibraryFile::Notice &notice : m_file->takeNotices())
                printError(notice());
        });
        if (!m_file)
            m_file.emplace(StoredPlaces::ofThisUser());
        try {
            m_file->use(work);
        } catch (const Failure &failure) {
            throw Failure(Files::cannotOpenText(m_file->path(), failure.message()));
        }
    }

    template <typename Query>
    auto read(const Query &query)
    {
        decltype(query(std::declval<Database &>())) result;
        use([&](Database &db) { db.read([&] { result = query(db); }); });
        return result;
    }

    LibraryFile &file() { return *m_file; }

private:
    std::optional<LibraryFile> m_file;
};

class PeopleCommand : public LibraryCommand
{
    Q_DECLARE_TR_FUNCTIONS(PeopleCommand)

public:
    QString name() const override { return u"people"_s; }
    QString synopsis() const override { return {}; }
    QString summary() const override { return tr("List the people who play at this computer."); }
    QList<QCommandLineOption> options() const override { return {jsonLinesOption()}; }

    ExitStatus run(const QCommandLineParser &line) override
    {
        requireNoFile(line);
        for (const Member &member : read(library::readHousehold).members) {
            const int puzzles = member.achievements.puzzlesSolved();
            const int days = member.achievements.daysCompleted();
            if (wantsJson(line)) {
                print(QJsonObject{
                    {u"id"_s, member.person.id},
                    {u"name"_s, member.person.name},
                    {u"rating"_s, member.rating.games > 0 ? member.rating.elo : QJsonValue()},
                    {u"puzzles"_s, puzzles},
                    {u"days"_s, days}});
            } else {
                print(Narrator::nameOf(member.person.player(), 0) + u'\t'
                      + RatingText::summary(member.rating) + u' '
                      + tr("Puzzles solved: %1. Daily deals finished: %2.").arg(puzzles).arg(days));
            }
        }
        return Done;
    }
};

class GamesCommand : public LibraryCommand
{
    Q_DECLARE_TR_FUNCTIONS(GamesCommand)

public:
    QString name() const override { return u"games"_s; }
    QString synopsis() const override { return {}; }
    QString summary() const override
    {
        return tr("List the games that were played here, oldest first.");
    }
    QList<QCommandLineOption> options() const override { return {jsonLinesOption()}; }

    ExitStatus run(const QCommandLineParser &line) override
    {
        requireNoFile(line);
        // A few at a time, so that a slow reader of the output never holds up a window's writing.
        constexpr int atOnce = 200;
        const QStringList ids = read(library::gameIds);
        for (qsizetype first = 0; first < ids.size(); first += atOnce) {
            for (const Game &game : read([&](Database &db) {
                     return library::gamesWithIds(db, ids.mid(first, atOnce));
                 })) {
                if (wantsJson(line))
                    print(toJson(game));
                else
                    print(toText(game));
            }
        }
        return Done;
    }

private:
    static QJsonObject toJson(const Game &game)
    {
        QJsonArray scores;
        for (const SeatResult &result : game.resultsSoFar())
            scores.append(result.score);
        const SavedGame save = game.shown();
        QJsonObject object{{u"id"_s, save.id},
                           {u"origin"_s, toQString(keyOf(game.origin.kind))},
                           {u"date"_s, game.date.toString(Qt::ISODate)},
                           {u"finished"_s, game.isFinished()},
                           {u"scores"_s, scores},
                           {u"save"_s, game.hasMoves ? SaveFormat::toJson(save) : QJsonValue()}};
        if (const Seat seat = save.events.resigned(); seat != nobody)
            object.insert(u"resigned", seat);
        return object;
    }

    static QString toText(const Game &game)
    {
        QString state = game.isFinished() ? tr("finished") : tr("unfinished");
        if (game.save.events.resigned() != nobody)
            state = tr("resigned");
        return QStringList{game.date.toString(Qt::ISODate), GameText::origin(game.origin), state,
                           GameText::scores(game)}
            .join(u'\t');
    }
};

class BackupCommand : public LibraryCommand
{
    Q_DECLARE_TR_FUNCTIONS(BackupCommand)

public:
    QString name() const override { return u"backup"_s; }
    QString synopsis() const override { return tr("--output FILE"); }
    QString summary() const override { return tr("Write all that Metro remembers to one file."); }
    QList<QCommandLineOption> options() const override
    {
        return {
            {u"output"_s, tr("The file to write. Only an earlier backup is replaced."), u"FILE"_s}};
    }

    ExitStatus run(const QCommandLineParser &line) override
    {
        requireNoFile(line);
        const QString path = line.value(u"output"_s);
        if (path.isEmpty())
            throw UsageError(tr("Name the file to write with --output."));
        open();
        try {
            file().use([&](Database &db) { Backup::write(db, path); });
        } catch (const Failure &failure) {
            throw Failure(Files::cannotWriteText(path, failure.message()));
        }
        return Done;
    }
};

class RestoreCommand : public LibraryCommand
{
    Q_DECLARE_TR_FUNCTIONS(RestoreCommand)

public:
    QString name() const override { return u"restore"_s; }
    QString synopsis() const override { return tr("FILE"); }
    QString summary() const override { return tr("Add a backup to what is here."); }

    ExitStatus run(const QCommandLineParser &line) override
    {
        if (line.positionalArguments().size() != 1)
            throw UsageError(Command::tr("Give exactly one file."));
        const QString path = line.positionalArguments().constFirst();
        open();
        Restored restored;
        try {
            file().use([&](Database &db) { restored = Backup::restore(db, path); });
        } catch (const Failure &failure) {
            throw Failure(BackupText::cannotRestore(path, failure.message()));
        }
        print(BackupText::added(restored));
        for (const auto &[added, known] : restored.namesakes) {
            print(tr("Two people are now called %1. If they are one, merge them on their page in "
                     "the window.")
                      .arg(Narrator::nameOf(added.player(), 0)));
        }
        return Done;
    }
};

} // namespace

std::unique_ptr<Command> peopleCommand()
{
    return std::make_unique<PeopleCommand>();
}

std::unique_ptr<Command> gamesCommand()
{
    return std::make_unique<GamesCommand>();
}

std::unique_ptr<Command> backupCommand()
{
    return std::make_unique<BackupCommand>();
}

std::unique_ptr<Command> restoreCommand()
{
    return std::make_unique<RestoreCommand>();
}

} // namespace metro
