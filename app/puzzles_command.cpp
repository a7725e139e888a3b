#include "app/command.h"
#include "core/game/plain_text.h"
#include "core/storage/collection.h"
#include "core/text/puzzle_text.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

class PuzzlesCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(PuzzlesCommand)

public:
    QString name() const override { return u"puzzles"_s; }
    QString synopsis() const override { return u"[--json]"_s; }
    QString summary() const override { return tr("List the puzzles, one a line."); }
    QList<QCommandLineOption> options() const override
    {
        return {{u"json"_s, tr("Give each as a line of JSON, with its position.")}};
    }

    ExitStatus run(const QCommandLineParser &line) override
    {
        requireNoFile(line);
        for (const Puzzle &puzzle : Collection::puzzles()) {
            if (wantsJson(line))
                print(toJson(puzzle));
            else
                print(puzzle.id().leftJustified(13)
                      + PuzzleText::title(puzzle.chapter()).leftJustified(26)
                      + PuzzleText::task(puzzle));
        }
        return Done;
    }

private:
    static QJsonObject toJson(const Puzzle &puzzle)
    {
        QJsonObject object{{u"id"_s, puzzle.id()},
                           {u"kind"_s, puzzle.isEndgame() ? u"endgame"_s : u"build"_s},
                           {u"save"_s, SaveFormat::toJson(puzzle.game())},
                           {u"target"_s, puzzle.target()}};
        QJsonArray tiles;
        for (const Tile tile : puzzle.tiles())
            tiles.append(toQString(tile.code()));
        if (!puzzle.isEndgame())
            object.insert(u"tiles", tiles);
        return object;
    }
};

} // namespace

std::unique_ptr<Command> puzzlesCommand()
{
    return std::make_unique<PuzzlesCommand>();
}

} // namespace metro
