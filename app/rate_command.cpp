#include "app/command.h"
#include "core/game/plain_text.h"
#include "core/text/characters.h"
#include "core/text/rating_text.h"

#include "core/progress/rating.h"
#include "core/storage/save_format.h"
#include <QDir>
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
        const QStringList paths = withWildcardsExpanded(line.positionalArguments());
        try {
            for (const QString &path : paths)
                add(path, plainName(line.value(u"name"_s)));
        } catch (const Failure &failure) {
            if (wantsJson(line))
                print(QJsonObject{{u"error"_s, failure.message()}});
            throw;
        }
        const Rating rating = ratingOf(m_duels);
        for (auto step = rating.history.begin(); const auto &[path, isDuel] : m_games) {
            if (!isDuel)
                skip(path, tr("It is no duel against a computer."));
            else if (!(step++)->counted)
                skip(path, tr("With help, changed seats or a known deal, only a loss counts."));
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
    /// The shells of Windows leave that to the program.
    static QStringList withWildcardsExpanded(const QStringList &arguments)
    {
        QStringList paths;
        for (const QString &argument : arguments) {
            const QFileInfo pattern(argument);
            const bool isPattern =
                !pattern.exists() && (argument.contains(u'*') || argument.contains(u'?'));
            const QStringList names =
                isPattern ? pattern.dir().entryList({pattern.fileName()}, QDir::Files, QDir::Name)
                          : QStringList();
            for (const QString &name : names)
                paths << pattern.dir().filePath(name);
            if (names.isEmpty())
                paths << argument;
        }
        return paths;
    }

    static void skip(const QString &path, const QString &cause)
    {
        printError(tr("“%1” does not count. %2").arg(printable(path), cause));
    }

    /// Whether the file says that the player in @p seat began its duel.
    static bool isDuellist(const SavedGame &game, Seat seat)
    {
        const Player &player = game.setup.players[seat];
        const QString &named = game.beforeHelp ? game.beforeHelp->person : QString();
        // Release 2.0.0 wrote "#1" for somebody without a name.
        if (named.isEmpty() || named.startsWith(u'#'))
            return game.duel() && game.duel()->seat == seat;
        return named == (player.person.isEmpty() ? plainName(player.name) : player.person);
    }

    void add(const QString &path, const QString &name)
    {
        SavedGame game = load(path);
        if (game.job) {
            m_games.emplace_back(path, false);
            return;
        }
        SeatSet seats;
        for (Seat seat = 0; const Player &player : game.setup.players) {
            if ((!player.computer || !player.person.isEmpty()) && plainName(player.name) == name)
                seats.insert(seat);
            ++seat;
        }
        const std::optional<Duel> duel = game.duel();
        const bool hasLeft =
            seats.empty() && duel
            && (game.beforeHelp ? game.beforeHelp->person : game.setup.players[duel->seat].person)
                   == name
            && !name.isEmpty();
        const QString id = SaveFormat::identityOf(game);
        if (seats.size() != 1 && !hasLeft) {
            skip(path, seats.empty() ? tr("No person in it has that name.")
                                     : tr("Several people in it have that name."));
        } else if (!game.stateAtCursor().position().isOver()) {
            skip(path, tr("It is not finished."));
        } else if (m_ids.contains(id)) {
            skip(path, tr("It is a game that came before."));
        } else {
            m_ids << id;
            m_games.emplace_back(path, hasLeft || isDuellist(game, seats.first()));
            if (m_games.back().second)
                addDuel(game);
            m_deals.push_back(game.deck);
        }
    }

    /// The files stand for ladder duels, since they are all that this command knows.
    void addDuel(SavedGame game)
    {
        const Duel duel = game.duel().value();
        if (std::ranges::count(m_deals, game.deck) > 0)
            game.events.add(Event::KnownDeal, duel.seat);
        const Standing standing =
            standingOf(game.initialState(), game.moves, duel.seat, duel.opponent);
        m_duels.push_back(ratedGameOf(game, Origin::ladder(), standing).value());
    }

    QSet<QString> m_ids;
    std::vector<Deck> m_deals;
    /// Each finished game of the person, and whether it is their duel.
    std::vector<std::pair<QString, bool>> m_games;
    std::vector<RatedGame> m_duels;
};

} // namespace

std::unique_ptr<Command> rateCommand()
{
    return std::make_unique<RateCommand>();
}

} // namespace metro
