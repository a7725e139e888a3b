#include "core/progress/game_list.h"

#include "core/storage/save_format.h"

#include <QHash>

namespace metro {

namespace {

/// Whether @p kept is the game behind a result, and not one that went another way.
bool isGameOf(const ListedGame &listed, const ListedGame &kept, const Record &record,
              const Report &report)
{
    if (listed.summary.deck)
        return record.holds(kept.kept->snapshot.game, report);
    // Release 1.0.0 put some finished games aside, which gives their results moves again.
    const auto &ours = kept.summary.results;
    const auto &theirs = listed.summary.results;
    return std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(),
                      [](const auto &one, const auto &other) { return one.score == other.score; });
}

} // namespace

std::vector<ListedGame> listGames(const Record &record, const QString &autosaveFolder,
                                  const Report &report, const std::function<bool()> &cancelled)
{
    // Autosaves first: a game that ends meanwhile is then seen twice, and not missed.
    std::vector<KeptGame> keptGames = Autosave::games(autosaveFolder, report);
    std::vector<ListedGame> finished;
    QHash<QString, std::size_t> indexes;
    for (RecordedGame &game : record.games(report, cancelled)) {
        indexes.insert(game.id, finished.size());
        finished.push_back({std::move(game), true, true});
    }

    std::vector<ListedGame> games;
    std::vector<ListedGame> offRecord;
    for (KeptGame &kept : keptGames) {
        const SavedGame &game = kept.snapshot.game;
        ListedGame row{RecordedGame::of(game, kept.time.date()),
                       game.stateAtCursor().position().isOver()};
        row.summary.id = SaveFormat::identityOf(game);
        row.kept = std::make_shared<const KeptGame>(std::move(kept));
        const auto index = indexes.constFind(row.summary.id);
        if (!row.isFinished)
            games.push_back(std::move(row));
        else if (index != indexes.constEnd() && !finished[*index].kept
                 && isGameOf(finished[*index], row, record, report))
            finished[*index].kept = row.kept;
        else
            offRecord.push_back(std::move(row));
    }

    // The two stores count apart, so only the dates can say how their games interleave.
    auto next = offRecord.begin();
    // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 cannot compile views::reverse.
    for (auto game = finished.rbegin(); game != finished.rend(); ++game) {
        for (; next != offRecord.end() && next->summary.date >= game->summary.date; ++next)
            games.push_back(std::move(*next));
        games.push_back(std::move(*game));
    }
    std::move(next, offRecord.end(), std::back_inserter(games));
    return games;
}

void recordMissedEndings(const Record &record, const QString &autosaveFolder, const Report &report)
{
    try {
        for (const KeptGame &kept : Autosave::games(autosaveFolder, report)) {
            const std::optional<SavedGame> game = kept.snapshot.endingForRecord();
            if (!game || kept.isOpen)
                continue;
            record.add(*game, kept.time.date(), report);
            if (record.holds(*game, report))
                Autosave::erase(kept.path);
        }
    } catch (const Failure &) {
        return; // They stay in the list, and the next start tries again.
    }
}

} // namespace metro
