#include "ui/sheet/job_sheet.h"

#include "core/text/job_text.h"
#include "core/text/narrator.h"
#include "ui/board/goal_painter.h"
#include "ui/common/portrait.h"
#include "ui/sheet/sheet_frame.h"
#include "ui/sheet/sheet_map.h"

#include <QLocale>

namespace metro {

JobSheet::JobSheet(SavedGame game, QDate date, SheetStyle style)
    : m_game(std::move(game))
    , m_job(m_game.job.value())
    , m_date(date)
    , m_style(style)
{
}

bool JobSheet::print(QPagedPaintDevice &device) const
{
    const QStringList facts{JobText::works(), QLocale().toString(m_date, QLocale::LongFormat),
                            Narrator::variantsOf(m_game.setup)};
    const auto paint = [&](const SheetPen &pen, const SheetLayout &layout) {
        const qreal border = pen.isLarge() ? 0 : 40;
        const QRectF header(0, 0, layout.page.width(), 132);
        paintSheetFrame(pen, layout.page, header, JobText(m_job).title(),
                        facts.join(QStringLiteral(" · ")));
        const QRectF body = layout.page.adjusted(border, header.height() + 16, -border, -border);
        constexpr qreal gap = 30;
        const bool isUpright = body.height() > body.width();
        const qreal side = isUpright ? std::min(body.width(), body.height() - 330) : body.height();
        const QRectF board(isUpright ? body.center().x() - side / 2 : body.left(), body.top(), side,
                           side);
        const QRectF rest =
            isUpright ? body.adjusted(0, side + 12, 0, 0) : body.adjusted(side + gap, 0, 0, 0);
        const QPointF half = isUpright ? QPointF((rest.width() + gap) / 2, 0)
                                       : QPointF(0, (rest.height() + gap) / 2);
        paintSheetMap(pen, board, paperPicture(m_game));
        paintGoal(pen, rest.adjusted(0, 0, -half.x(), -half.y()));
        paintCrew(pen, rest.adjusted(half.x(), half.y(), 0, 0));
    };
    return printSheet(device, m_style, minPlayers, paint);
}

void JobSheet::paintGoal(const SheetPen &pen, const QRectF &area) const
{
    const Position position = m_game.stateAtCursor().position();
    const JobText text(m_job);
    const int value = m_job.goal.valueOn(position.board());
    QRectF row = pen.heading(area, tr("The job"));
    row.setHeight(row.height() / 3);
    pen.write(row, text.taskOn(m_game.initialState().position().board()), pen.plain());
    row.translate(0, row.height());
    paintStarTrack(
        pen.painter(), pen.theme(), row,
        {m_job.stars, m_job.goal.valueOn(m_game.initialState().position().board()), value, value});
    row.translate(0, row.height());
    pen.write(row, text.standing(position), pen.display(32));
}

void JobSheet::paintCrew(const SheetPen &pen, const QRectF &area) const
{
    const Players &crew = m_game.setup.crew;
    QRectF row = pen.heading(area, tr("The crew")).adjusted(0, 6, 0, 0);
    row.setHeight(std::min(row.height() / static_cast<qreal>(crew.size()), 90.0));
    const qreal face = pen.isLarge() ? 0 : row.height() - 6;
    for (int place = 0; place < std::ssize(crew); ++place) {
        if (face > 0)
            pen.paintFace({row.left(), row.top() + 3, face, face}, faceAt(crew, place));
        pen.write(row.adjusted(1.2 * face, 0, 0, 0), Narrator::nameOf(crew[place], place),
                  pen.bold());
        row.translate(0, row.height());
    }
}

} // namespace metro
