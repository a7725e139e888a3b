#include "ui/common/podium.h"

#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/portrait.h"
#include "ui/common/speech.h"

#include <QPainter>

namespace metro {

Podium::Podium(QWidget *parent)
    : QWidget(parent)
{
    setObjectName("podium");
}

void Podium::setEntries(const std::vector<Entry> &entries, int teamSize)
{
    m_teamSize = teamSize;
    m_entries = entries;
    QStringList words;
    for (const Entry &entry : entries)
        words << tr("Place %1: %2, with %3.")
                     .arg(QString::number(entry.place), entry.name, QString::number(entry.figure));
    nameAloud(this, words.join(u' '));
    if (m_entries.size() == 3 && teamSize == 1)
        std::swap(m_entries[0], m_entries[1]);
    updateGeometry();
    update();
}

QSize Podium::sizeHint() const
{
    return minimumSizeHint();
}

QSize Podium::minimumSizeHint() const
{
    const int line = fontMetrics().height();
    return {6 * line, m_entries.size() == 2 && m_teamSize == 1 ? 4 * line : 8 * line};
}

void Podium::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_entries.size() == 2 && m_teamSize == 1)
        paintPair(painter);
    else
        paintSteps(painter);
}

void Podium::paintPair(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    const int line = fontMetrics().height();
    const int side = std::min({height() - line, width() / 4, 7 * line});
    const int top = (height() - side - line) / 2;
    const qreal middle = width() / 2.0;
    for (int direction = -1; const Entry &entry : m_entries) {
        const bool hasWon = entry.place == 1;
        const qreal centre = middle + direction * std::min(0.36 * width(), 1.9 * side);
        QRect portrait(QPoint(), QSize(side, side) * (hasWon ? 1 : 0.82));
        portrait.moveCenter({qRound(centre), top + side / 2});
        paintMedallion(painter, theme, portrait, entry.face, entry.colour);
        const qreal reach = std::min(centre, width() - centre);
        drawFittedText(painter, QRectF(centre - reach, top + side, 2 * reach, line), entry.name,
                       {drawingFont(fontInfo().pixelSize(), hasWon ? QFont::Bold : QFont::Normal),
                        theme.text, Qt::AlignHCenter});
        // The figure has the room between the dash and the portrait.
        const qreal near = side / 4.5;
        const qreal far = std::abs(centre - middle) - 0.55 * side;
        drawFittedText(painter,
                       QRectF(middle + (direction > 0 ? near : -far), top, far - near, side),
                       QString::number(entry.figure),
                       {figureFont(theme, side * (hasWon ? 50 : 38) / 100),
                        hasWon ? theme.heading : theme.mutedText, Qt::AlignHCenter});
        direction = 1;
    }
    painter.fillRect(QRectF(middle - side / 12.0, top + side / 2.0, side / 6.0, side / 30.0),
                     theme.mutedText);
}

void Podium::paintSteps(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    const auto count = static_cast<qreal>(m_entries.size());
    const qreal column = std::min(width() / count, 8 * line);
    const qreal tall = std::min<qreal>(height(), 14 * line);
    const qreal floor = (height() + tall) / 2 - 1;
    const int side = qRound(std::min(0.86 * column, 0.38 * tall));
    const qreal rise = (tall - side - 3.1 * line) / 3;
    qreal left = (width() - count * column) / 2;
    for (int index = 0; const Entry &entry : m_entries) {
        const bool hasWon = entry.place == 1;
        const qreal high = 1.7 * line + rise * std::max(4 - entry.place, 0);
        const QRectF step(left + 2, floor - high, m_teamSize * column - 4, high);
        const OwnerColours gold = theme.owner(Colour::Yellow);
        painter.setPen(QPen(hasWon ? gold.edge : theme.brass, 1.2));
        painter.setBrush(hasWon ? gold.fill : theme.activeRow);
        if (index++ % m_teamSize == 0) {
            painter.drawRoundedRect(step, line / 4, line / 4);
            drawFittedText(painter, step, QString::number(entry.figure),
                           {figureFont(theme, qRound(line * (hasWon ? 2 : 1.3))),
                            hasWon ? gold.ink : theme.heading, Qt::AlignHCenter});
        }
        const QRectF name(left + 1, step.top() - 1.3 * line, column - 2, 1.3 * line);
        drawFittedText(painter, name, entry.name,
                       {drawingFont(fontInfo().pixelSize(), hasWon ? QFont::Bold : QFont::Normal),
                        theme.text, Qt::AlignHCenter});
        paintMedallion(
            painter, theme,
            {qRound(name.center().x()) - side / 2, qRound(name.top()) - side, side, side},
            entry.face, entry.colour);
        left += column;
    }
}

} // namespace metro

#include "moc_podium.cpp"
