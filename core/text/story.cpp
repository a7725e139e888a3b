#include "core/text/story.h"

namespace metro {

namespace {

int sizeOf(const Story::Row &row)
{
    if (!row.change)
        return 0;
    const Line &after = row.change->after;
    return after.isFinished() ? after.points() : after.length - row.change->before.length;
}

} // namespace

std::vector<Story::Row> Story::rowsOf(const std::vector<Placement> &placements, int count)
{
    const auto biggestFirst = [](std::vector<Row> &rows) {
        std::ranges::stable_sort(rows, std::greater(), sizeOf);
    };
    std::vector<Row> rows;
    std::vector<Row> others;
    for (const auto &[before, move] : placements) {
        std::vector<Row> effects;
        for (const LineChange &change : lineChanges(before, move))
            effects.push_back({before.turn(), move.square, change});
        if (effects.empty())
            effects.push_back({before.turn(), move.square, {}});
        biggestFirst(effects);
        rows.push_back(effects.front());
        others.insert(others.end(), effects.begin() + 1, effects.end());
    }
    biggestFirst(others);
    for (std::size_t index = 0; index < others.size() && std::ssize(rows) < count; ++index)
        rows.push_back(others[index]);
    biggestFirst(rows);
    return rows;
}

QString Story::sentence(const Narrator &narrator, const Row &row)
{
    const QString mover = narrator.name(row.mover);
    const QString square = Narrator::squareName(row.square);
    if (!row.change)
        return tr("%1 on %2: no line is touched").arg(mover, square);
    const auto &[station, owner, before, after] = *row.change;
    const QString line = Narrator::stationName(station);
    if (!after.isFinished()) {
        return tr("%1 on %2: %3 (%4) grows from %5 to %6")
            .arg(mover, square, line, narrator.ownerSeenBy(owner, row.mover),
                 QString::number(before.length), QString::number(after.length));
    }
    return (after.end == LineEnd::AtCentre ? tr("%1 on %2: %3 reaches the centre, %5 for %4")
                                           : tr("%1 on %2: %3 ends, %5 for %4"))
        .arg(mover, square, line, narrator.ownerSeenBy(owner, row.mover),
             Narrator::points(after.points()));
}

QString Story::brief(const Row &row)
{
    QString square = Narrator::squareName(row.square);
    if (!row.change)
        return square;
    const Line &after = row.change->after;
    const QString outcome =
        after.isFinished()
            ? u'+' + QString::number(after.points())
            : QStringLiteral("%1 → %2").arg(row.change->before.length).arg(after.length);
    return QStringLiteral("%1 · %2 %3")
        .arg(square, Narrator::stationName(row.change->station), outcome);
}

} // namespace metro
