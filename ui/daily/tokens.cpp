#include "ui/daily/tokens.h"

#include "ui/art/drawing.h"
#include "ui/art/vector_path.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/picture.h"
#include "ui/common/star.h"

#include <QLocale>
#include <QPainter>

namespace metro {

void paintTicket(QPainter &painter, const Theme &theme, const QRectF &rect, QDate date,
                 bool isPunched)
{
    constexpr QRgb cardboard = 0xecd0a0;
    constexpr QRgb print = 0x4a2c1a;
    constexpr QRgb band = 0x9c3a28;
    constexpr qreal width = 100 * ticketAspect;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(rect.height() / 100, rect.height() / 100);

    QPainterPath outline;
    outline.addRoundedRect(1, 1, width - 2, 98, 7, 7);
    painter.setPen(QPen(QColor(print), 1.4));
    painter.setBrush(QColor(cardboard));
    painter.drawPath(outline);
    painter.fillRect(QRectF(1.7, 10, width - 3.4, 22), band);
    // This word is ornament, so it is drawn as a shape.
    QPainterPath company;
    company.addText({}, drawingFont(16), QStringLiteral("MÉTROPOLITAIN"));
    painter.fillPath(company.translated(width / 2 - company.boundingRect().center().x(), 27),
                     QColor(art::white));
    const QString day = QLocale().toString(date, u"d MMM").remove(u'.').toUpper();
    drawFittedText(painter, {12, 36, width - 54, 44}, day, {drawingFont(32), print});
    painter.setPen(QPen(QColor(print), 1.2, Qt::DotLine));
    painter.drawLine(QPointF(12, 86), QPointF(width - 12, 86));
    painter.setPen(QPen(QColor(print), 1.2, isPunched ? Qt::SolidLine : Qt::DotLine));
    painter.setBrush(isPunched ? theme.frame : QColor(cardboard));
    painter.drawEllipse(QPointF(width - 25, 58), 11, 11);
    painter.restore();
}

void paintMedal(QPainter &painter, const QRectF &rect, Medal medal)
{
    constexpr std::array<QRgb, allMedals.size()> metals{0xc8814a, 0xcfd5da, 0xf2c230};
    const std::array<QList<QPointF>, allMedals.size()> places{
        {{{0, 1}}, {{-12, 1}, {12, 1}}, {{0, -11}, {-12, 9}, {12, 9}}}};
    const auto rank = static_cast<int>(medal);
    const QRgb metal = metals[rank];

    art::Drawing drawing;
    drawing.shape(0x1d3f78, "M-30-61H-8L10-24H-10Z");
    drawing.shape(art::red, "M30-61H8L-10-24H10Z");
    drawing.shape(metal, art::rosette(0, 0, 36, 18));
    drawing.patch(art::lighter(metal), art::disc(0, 0, 27));
    drawing.line(art::darker(metal), 1.5, art::disc(0, 0, 27));
    const qreal scale = rank == 0 ? 1.8 : 1.15;
    for (const QPointF place : places[rank]) {
        drawing.patch(
            art::towards(metal, art::ink, 0.62),
            QTransform::fromTranslate(place.x(), place.y()).scale(scale, scale).map(starShape()));
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center().x(), rect.top() + 0.6 * rect.height());
    painter.scale(rect.height() / 105, rect.height() / 105);
    drawing.paint(painter, 2, false);
    painter.restore();
}

QPixmap medalPicture(int size, qreal pixelRatio, Medal medal)
{
    return pictureOf({size, size}, pixelRatio, [medal](QPainter &painter, const QRectF &area) {
        paintMedal(painter, area, medal);
    });
}

} // namespace metro
