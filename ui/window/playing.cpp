#include "ui/window/playing.h"

#include "core/progress/ways_to_play.h"
#include "core/storage/library/games.h"
#include "core/storage/library/rewards.h"
#include "core/text/characters.h"
#include "core/text/game_text.h"
#include "core/text/rating_text.h"
#include "ui/common/messages.h"
#include "ui/window/series.h"

namespace metro {

namespace {

class DuelQuestions
{
    Q_DECLARE_TR_FUNCTIONS(DuelQuestions)

public:
    static bool confirmResignation(const WindowParts &parts, const Game &duel)
    {
        const QString text = tr("Resign this duel against %1?").arg(opponentIn(duel));
        return messages::confirm(&parts.window, text + u'\n' + costOfResigning(parts, duel),
                                 tr("&Resign"));
    }

    enum class Answer : std::int8_t { Cancel = -1, Continue, Resign };

    static Answer askAboutOpenDuel(const WindowParts &parts, const Game &duel)
    {
        const QString text = tr("Your duel against %1 is not finished. To start another, you must "
                                "resign it first.")
                                 .arg(opponentIn(duel));
        return static_cast<Answer>(messages::choose(
            &parts.window,
            QStringList{text, GameText::scores(duel), costOfResigning(parts, duel)}.join(
                QStringLiteral("\n\n")),
            {tr("&Continue It"), tr("&Resign It")}));
    }

    static void refuseFromHere(const WindowParts &parts)
    {
        messages::warn(&parts.window,
                       tr("That duel is open in another window. Finish or resign it there."));
    }

private:
    static QString opponentIn(const Game &duel)
    {
        return Characters::name(duel.save.duel().value().opponent);
    }

    static QString costOfResigning(const WindowParts &parts, const Game &duel)
    {
        return RatingText::ifResigned(parts.session.library().askOrEmpty([&](Database &db) {
            Game resigned = duel.resigned();
            resigned.settle();
            return resigned.reward ? std::optional(library::previewOf(db, *resigned.reward))
                                   : std::nullopt;
        }));
    }
};

std::optional<Game> storedGame(const WindowParts &parts, const QString &id)
{
    return parts.session.library().askOrEmpty(
        [&](Database &db) { return library::findGame(db, id); });
}

/// Returns whether the person of @p next has no open duel, or no longer has one.
bool clearOpenDuel(const WindowParts &parts, const Game &next)
{
    Session &session = parts.session;
    const QString person = next.save.setup.players[next.save.duel().value().seat].person;
    const std::optional<Game> open =
        storedGame(parts, QString(session.people().withId(person).openDuel));
    if (!open || !open->save.duel())
        return true;
    const DuelQuestions::Answer answer = DuelQuestions::askAboutOpenDuel(parts, *open);
    if (answer == DuelQuestions::Answer::Continue)
        takeUp(parts, open->save.id);
    if (answer != DuelQuestions::Answer::Resign)
        return false;
    // Another window may have played on while the question was open.
    const std::optional<Game> now = storedGame(parts, open->save.id);
    if (!now || now->isFinished() || now->origin != open->origin)
        return true;
    if (!session.play(now->resigned())) {
        DuelQuestions::refuseFromHere(parts);
        return false;
    }
    return true;
}

} // namespace

void play(const WindowParts &parts, const Game &game)
{
    const QObject asking;
    parts.session.computers().holdFor(asking);
    if (parts.files.mayReplaceGame()
        && (game.origin.kind != Origin::Kind::Ladder || clearOpenDuel(parts, game)))
        parts.files.putOnTable(game);
}

bool takeUp(const WindowParts &parts, const QString &id)
{
    if (parts.session.model().saved().id == id) {
        parts.pages.showGame();
        return true;
    }
    std::optional<Game> game = storedGame(parts, id);
    if (!game || !game->hasMoves)
        return false;
    game->save = game->shown();
    if (parts.files.mayReplaceGame())
        parts.files.putOnTable(*game);
    return true;
}

void playNextDuel(const WindowParts &parts)
{
    const GameModel &model = parts.session.model();
    if (model.people().size() == 1)
        play(parts, parts.session.nextDuel(model.players()[model.people().first()].person));
}

void playAgain(const WindowParts &parts)
{
    Session &session = parts.session;
    // Whether a daily deal is a second try follows from what the last move has just stored.
    session.library().catchUp();
    if (session.model().origin().kind == Origin::Kind::Series)
        showSeries(parts);
    else
        play(parts, gameAfter(session.document().game(), session.library().household()));
}

bool mayResign(Session &session)
{
    const GameModel &model = session.model();
    return model.origin().kind == Origin::Kind::Ladder && model.moveCount() > 0 && !model.hasEnded()
           && model.saved().duel();
}

void resign(const WindowParts &parts)
{
    Session &session = parts.session;
    const QObject asking;
    session.computers().holdFor(asking);
    if (DuelQuestions::confirmResignation(parts, session.document().game()) && mayResign(session))
        session.play(session.document().game().resigned());
}

} // namespace metro
