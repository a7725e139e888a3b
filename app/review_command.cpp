#include "app/command.h"
#include "core/analysis/review.h"
#include "core/game/plain_text.h"
#include "core/progress/household.h"
#include "core/text/advice_text.h"
#include "core/text/story_text.h"

#include <QJsonArray>

#include <cmath>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

Review reviewOf(const SavedGame &game, int threads)
{
    if (game.job)
        throw Failure(QCoreApplication::translate("ReviewCommand", "A job has no review."));
    return reviewGame(decisionsOf(game.initialState(), game.movesInForce()), {.threads = threads},
                      knownStrengths(game.setup.players));
}

QJsonObject reviewJson(const Review &review, qsizetype opening)
{
    QJsonArray moves;
    for (const Verdict &verdict : review.verdicts) {
        moves.append(QJsonObject{
            {u"move"_s, opening + moves.size() + 1},
            {u"seat"_s, verdict.seat()},
            {u"best"_s, SaveFormat::toJson(verdict.best.move)},
            {u"loss"_s, static_cast<double>(verdict.loss) / onePoint},
            {u"grade"_s, toQString(keyOf(verdict.grade()))},
            {u"chance"_s, std::round(1000 * verdict.chance) / 1000},
            {u"odds"_s, std::round(1000 * review.odds[moves.size()][verdict.team()]) / 1000}});
    }
    return {{u"moves"_s, moves}};
}

class ReviewCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(ReviewCommand)

public:
    QString name() const override { return u"review"_s; }
    QString synopsis() const override { return tr("FILE"); }
    QString summary() const override { return tr("Judge each move of a game."); }
    QList<QCommandLineOption> options() const override { return {threadsOption(), jsonOption()}; }

    ExitStatus run(const QCommandLineParser &line) override
    {
        const int threads = threadsOf(line);
        if (wantsJson(line))
            return answerInJson(fileOf(line), [=](const SavedGame &game) {
                return reviewJson(reviewOf(game, threads), std::ssize(game.opening));
            });

        const SavedGame game = load(fileOf(line));
        const Review review = reviewOf(game, threads);
        const Narrator narrator(game.setup.players);
        const QString indent(5, u' ');
        for (const Verdict &verdict : review.verdicts) {
            print(u"%1. %2 – %3"_s.arg(
                QString::number(verdict.number()).rightJustified(3),
                narrator.shortMove(verdict.decision.view.position, verdict.decision.move),
                AdviceText::grade(verdict.loss)));
            if (verdict.grade() > Grade::Good)
                print(indent + AdviceText(game.setup.players).explanation(verdict));
        }
        for (Seat seat = 0; seat < game.playerCount(); ++seat) {
            print(tr("%1: points lost %2, luck of the tiles %3")
                      .arg(narrator.name(seat), AdviceText::decimal(review.totalLoss(seat)),
                           AdviceText::signedDecimal(review.luck[seat])));
            if (const std::optional<Accuracy> accuracy = accuracyOf(review, seat))
                print(indent + StoryText::accuracy(*accuracy));
        }
        if (!review.verdicts.empty())
            print(
                StoryText(review, game.setup.players, std::max(lonePersonIn(game.setup.players), 0))
                    .summary());
        return Done;
    }
};

} // namespace

std::unique_ptr<Command> reviewCommand()
{
    return std::make_unique<ReviewCommand>();
}

} // namespace metro
