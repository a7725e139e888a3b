#include "core/progress/bookmark.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

QStringList bookmarkKinds()
{
    return {u"lesson"_s, u"puzzle"_s, u"mistakes"_s, u"summary"_s, u"allMoves"_s, u"retry"_s};
}

} // namespace

std::optional<Bookmark> Bookmark::fromText(const QString &text)
{
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    const qsizetype kind = bookmarkKinds().indexOf(object[u"kind"].toString());
    if (kind < 0)
        return std::nullopt;
    Bookmark bookmark{static_cast<Kind>(kind), object[u"item"].toString()};
    if (const int step = object[u"step"].toInt(-1); step >= 0)
        bookmark.step = step;
    bookmark.seat = std::clamp(object[u"seat"].toInt(nobody), nobody, maxPlayers - 1);
    constexpr int largestMove = Move::place(Tile(designCount - 1), squareCount - 1, 3).packed();
    for (const auto &move : object[u"moves"].toArray())
        bookmark.moves.push_back(Move::unpacked(std::min(move.toInt(), largestMove)));
    return bookmark;
}

QString Bookmark::toText() const
{
    QJsonArray packed;
    for (const Move &move : moves)
        packed << move.packed();
    const QJsonObject object{{u"kind"_s, bookmarkKinds()[static_cast<int>(kind)]},
                             {u"item"_s, item},
                             {u"step"_s, step.value_or(-1)},
                             {u"seat"_s, seat},
                             {u"moves"_s, packed}};
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace metro
