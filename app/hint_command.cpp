#include "app/command.h"
#include "core/engine/computer.h"
#include "core/engine/crew_search.h"
#include "core/game/plain_text.h"
#include "core/game/refusal_text.h"
#include "core/text/advice_text.h"
#include "core/text/job_text.h"

using namespace Qt::StringLiterals;

namespace metro {

namespace {

class HintCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(HintCommand)

public:
    QString name() const override { return u"hint"_s; }
    QString synopsis() const override { return tr("FILE"); }
    QString summary() const override
    {
        return tr("Give the computer’s choice for the player to move.");
    }

    QList<QCommandLineOption> options() const override
    {
        return {{u"level"_s, tr("One of: %1 (default: master).").arg(levelWords()), u"L"_s,
                 u"master"_s},
                seedOption(),
                threadsOption(),
                jsonOption()};
    }

    ExitStatus run(const QCommandLineParser &line) override
    {
        const auto choose = [level = levelOf(line.value(u"level"_s)), seed = seedOf(line),
                             threads =
                                 threadsOf(line)](const SavedGame &game) -> std::optional<Move> {
            const GameState state = game.stateAtCursor();
            const SeatView &view = state.moverView();
            if (view.position.status() == Status::Finished)
                return std::nullopt;
            if (game.job && level)
                return crewMove(game.job->goal, view, state.pileTiles(), seed,
                                {.threads = threads});
            Random random(seed, view.position.tilesLaid());
            return level ? chooseMove(view, *level, seed, {.threads = threads})
                         : randomPlacement(view, random);
        };
        if (wantsJson(line)) {
            return answerInJson(fileOf(line), [&](const SavedGame &game) {
                const std::optional<Move> move = choose(game);
                return QJsonObject{{u"move"_s, move ? SaveFormat::toJson(*move) : QJsonValue()}};
            });
        }

        const SavedGame game = load(fileOf(line));
        const SeatView view = game.stateAtCursor().moverView();
        const std::optional<Move> move = choose(game);
        if (!move)
            print(RefusalText::of(Refusal::GameFinished));
        else if (game.job)
            print(JobText(*game.job).hint(view.position, *move));
        else
            print(AdviceText(game.setup.players).advice(adviceFor(view, *move)));
        if (move && !move->isDraw)
            print(tr("Tile %1, turned %2° clockwise.")
                      .arg(toQString(move->tile.code()))
                      .arg(90 * move->turns));
        return Done;
    }
};

} // namespace

std::unique_ptr<Command> hintCommand()
{
    return std::make_unique<HintCommand>();
}

} // namespace metro
