#pragma once

#include "core/game/saved_game.h"
#include "ui/sheet/sheet_style.h"

#include <QCoreApplication>
#include <QDate>

class QPagedPaintDevice;
class QRectF;

namespace metro {

class SheetPen;

/// The one-page account of a job: its board, its stars and its crew.
class JobSheet
{
    Q_DECLARE_TR_FUNCTIONS(JobSheet)

public:
    /// @p game must be a job.
    JobSheet(SavedGame game, QDate date, SheetStyle style);

    /// Returns false if the device cannot be painted on.
    bool print(QPagedPaintDevice &device) const;

private:
    void paintGoal(const SheetPen &pen, const QRectF &area) const;
    void paintCrew(const SheetPen &pen, const QRectF &area) const;

    SavedGame m_game;
    Job m_job;
    QDate m_date;
    SheetStyle m_style;
};

} // namespace metro
