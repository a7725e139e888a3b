#include "core/storage/series_format.h"

#include "core/storage/json_text.h"
#include "core/storage/save_format.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace metro::seriesFormat {

namespace {

class SeriesReader
{
    Q_DECLARE_TR_FUNCTIONS(SeriesReader)

public:
    static Series parse(const QByteArray &bytes)
    {
        const JsonField root(JsonText::parse(bytes));
        root["format"].toChoice({u"metro-series"_s});
        root.requireVersion(version);
        Series series{root["id"].toString(), SaveFormat::readSetup(root["table"])};
        bool isNumber = false;
        series.firstDeal = root["firstDeal"].toString().toULongLong(&isNumber);
        if (!isNumber)
            root["firstDeal"].refuse(tr("The field “%1” is not a deal number."));
        if (root["length"].exists())
            series.length = root["length"].toInt(1, Series::mostGames);
        const int most = series.length.value_or(Series::mostGames);
        for (const JsonField &game : root["games"].items(0, most))
            addGame(game, series);
        return series;
    }

private:
    static void addGame(const JsonField &field, Series &series)
    {
        SavedGame game = series.gameAt(series.finishedGames());
        const QDate date = QDate::fromString(field["date"].toString(), Qt::ISODate);
        SaveFormat::readMoves(field["moves"], game);
        if (!date.isValid() || !game.stateAtCursor().position().isOver())
            field.refuse(tr("The field “%1” is not a finished game with a date."));
        series.games.push_back({date, game.moves});
    }
};

QByteArray serialiseSeries(const Series &series)
{
    QJsonArray games;
    for (const Series::Game &game : series.games) {
        QJsonArray moves;
        for (const Move &move : game.moves)
            moves.append(SaveFormat::toJson(move));
        games.append(
            QJsonObject{{u"date"_s, game.date.toString(Qt::ISODate)}, {u"moves"_s, moves}});
    }
    // The deal is text, since JSON readers round large numbers.
    QJsonObject root{{u"format"_s, u"metro-series"_s},
                     {u"version"_s, version},
                     {u"id"_s, series.id},
                     {u"table"_s, SaveFormat::toJson(series.setup)},
                     {u"firstDeal"_s, QString::number(series.firstDeal)},
                     {u"games"_s, games}};
    if (series.length)
        root.insert(u"length", *series.length);
    return JsonText::oneLine(root);
}

} // namespace

Format<Series> series()
{
    return {SeriesReader::parse, serialiseSeries};
}

} // namespace metro::seriesFormat
