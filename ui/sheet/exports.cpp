#include "ui/sheet/exports.h"

#include "ui/board/board_painter.h"
#include "ui/sheet/job_sheet.h"
#include "ui/sheet/score_sheet.h"
#include "ui/sheet/svg_writer.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace metro::exports {

namespace {

void paintBoardWith(QPainter &painter, const SavedGame &game, bool patterns)
{
    BoardPicture picture = BoardPicture::of(game.stateAtCursor().position(), game.movesOnBoard(),
                                            game.job, game.opening);
    picture.patterns = patterns;
    painter.setTransform(geometry::fitInto(geometry::frame, painter.viewport()));
    BoardPainter(painter, Theme::day(), picture).paintAll();
}

QByteArray boardPng(const SavedGame &game, bool patterns)
{
    QImage image((geometry::frame.size() * 2).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintBoardWith(painter, game, patterns);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray boardSvg(const SavedGame &game, bool patterns)
{
    return svgOf(geometry::frame.size().toSize(),
                 [&](QPainter &painter) { paintBoardWith(painter, game, patterns); });
}

/// Qt's system locale knows nothing of LC_PAPER.
QLocale paperLocale()
{
    for (const char *variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return QLocale(qEnvironmentVariable(variable));
    }
    return QLocale::system();
}

bool isSvg(const QString &path)
{
    return path.endsWith(u".svg", Qt::CaseInsensitive);
}

} // namespace

QPageLayout pageLayout(QPageSize::PageSizeId size)
{
    return {QPageSize(size), QPageLayout::Portrait, {12, 12, 12, 12}, QPageLayout::Millimeter};
}

QPageLayout localPageLayout(const QPageSize &inPrinter)
{
    if (inPrinter.id() == QPageSize::A4 || inPrinter.id() == QPageSize::Letter)
        return pageLayout(inPrinter.id());
    const QList letterCountries{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico};
    const bool usesLetter = letterCountries.contains(paperLocale().territory());
    return pageLayout(usesLetter ? QPageSize::Letter : QPageSize::A4);
}

Sheet sheetOf(const SavedGame &game, QDate date, const QString &occasion)
{
    return [=](QPagedPaintDevice &device, SheetStyle style) {
        return game.job ? JobSheet(game, date, style).print(device)
                        : ScoreSheet(game, date, occasion, style).print(device);
    };
}

QByteArray sheetPdf(const SavedGame &game, const QPageLayout &layout, QDate date, SheetStyle style)
{
    return pdfOf(sheetOf(game, date), layout, style);
}

QByteArray pdfOf(const Sheet &sheet, const QPageLayout &layout, SheetStyle style)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout(layout);
    writer.setTitle(QStringLiteral("Metro"));
    writer.setCreator(QStringLiteral("Metro"));
    sheet(writer, style);
    return buffer.data();
}

bool isPicture(const QString &path)
{
    return isSvg(path) || path.endsWith(u".png", Qt::CaseInsensitive);
}

QByteArray boardPicture(const SavedGame &game, const QString &path, bool patterns)
{
    return isSvg(path) ? boardSvg(game, patterns) : boardPng(game, patterns);
}

} // namespace metro::exports
