#include "app/command.h"
#include "core/progress/career.h"
#include "core/storage/record.h"
#include "core/text/characters.h"
#include "core/text/plain_text.h"
#include "core/text/rating_text.h"

#include <QJsonObject>
#include <QSet>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

class RateCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(RateCommand)

public:
    QString name() const override { return u"rate"_s; }
    QString synopsis() const override { return tr("--name NAME [FILE…]"); }
    QString summary() const override
    {
        return tr("Rate a person from finished games, oldest first.");
    }
    QList<QCommandLineOption> options() const override
    {
        return {{u"name"_s, tr("The person’s name in the games."), u"NAME"_s}, jsonOption()};
    }

    ExitStatus run(const QCommandLineParser &line) override
    {
        if (!line.isSet(u"name"_s))
            throw UsageError(tr("Name the person with --name."));
        const QStringList paths = line.positionalArguments();
        try {
            for (const QString &path : paths)
                add(path, plainName(line.value(u"name"_s)));
        } catch (const Failure &failure) {
            if (wantsJson(line))
                print(QJsonObject{{u"error"_s, failure.message()}});
            throw;
        }
        const Rating rating = ratingOf(m_games);
        for (std::size_t index = 0; index < m_games.size(); ++index) {
            if (!m_games[index].opponent)
                skip(m_paths[index], tr("It is no duel against a computer."));
            else if (!rating.history[index].counted)
                skip(m_paths[index],
                     tr("With help, changed seats or a known deal, only a loss counts."));
        }
        const QString opponent = toQString(keyOf(rating.opponent));
        if (wantsJson(line))
            print(QJsonObject{{u"games"_s, rating.games},
                              {u"rating"_s, rating.elo},
                              {u"margin"_s, rating.margin},
                              {u"opponent"_s, opponent}});
        else
            print(RatingText::summary(rating) + u'\n'
                  + tr("Next opponent: %1 (%2).").arg(Characters::name(rating.opponent), opponent));
        return Done;
    }

private:
    static void skip(const QString &path, const QString &cause)
    {
        printError(tr("“%1” does not count. %2").arg(printable(path), cause));
    }

    void add(const QString &path, const QString &name)
    {
        const SavedGame game = load(path);
        const RecordedGame result = Record::resultOf(game, {});
        QStringList persons;
        for (const RecordedGame::Result &seat : result.results) {
            if (!seat.person.isEmpty() && plainName(seat.player.name) == name)
                persons << seat.person;
        }
        if (const std::optional<Duel> duel = result.duel();
            persons.isEmpty() && duel && duel->person == name)
            persons << name;

        if (persons.size() != 1) {
            skip(path, persons.isEmpty() ? tr("No person in it has that name.")
                                         : tr("Several people in it have that name."));
        } else if (!game.stateAtCursor().position().isOver()) {
            skip(path, tr("It is not finished."));
        } else if (m_ids.contains(result.id)) {
            skip(path, tr("It is a game that came before."));
        } else {
            m_ids << result.id;
            m_paths.push_back(path);
            m_games.push_back(ratedGameOf(result, persons.first()));
        }
    }

    QSet<QString> m_ids;
    std::vector<QString> m_paths;
    std::vector<RatedGame> m_games;
};

} // namespace

std::unique_ptr<Command> rateCommand()
{
    return std::make_unique<RateCommand>();
}

} // namespace metro
