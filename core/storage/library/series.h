#pragma once

#include "core/progress/series.h"
#include "core/storage/library/database.h"

/// The library's series. Who plays in one follows from its latest game, so each has at least one.
/// Whatever changes something must run inside Database::write().
namespace metro::library {

std::optional<Series> findSeries(Database &db, const QString &id);
/// The SQL that lists the series that are not over.
QByteArray openSeriesIds();
/// Of those that are not over, the one that was played last.
std::optional<Series> latestOpenSeries(Database &db);

/// Stores @p series without its games. One that is there stands.
void storeSeries(Database &db, const Series &series);
/// Makes the present standings final. A series without a finished game is forgotten.
void endSeries(Database &db, const QString &id);

/// Makes free the games that no longer have a place in the series, and forgets a series without
/// games. To be called whenever either has changed.
void settleSeries(Database &db, const QString &id);
void settleAllSeries(Database &db);

} // namespace metro::library
