#include "ui/panels/player_row.h"

#include "core/text/narrator.h"
#include "ui/common/emblem.h"
#include "ui/common/widgets.h"

#include <QPainter>

namespace metro {

namespace {

constexpr qreal trackHeight = 10;
constexpr int trackSection = 50;

} // namespace

PlayerRow::PlayerRow(const PublicTable &table, Seat seat, QWidget *parent)
    : QWidget(parent)
    , m_table(table)
    , m_seat(seat)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    setMaximumHeight(fontMetrics().height() * 5 / 2 + 28);
    m_marker.setEasingCurve(QEasingCurve::InOutCubic);
    m_marker.setStartValue(0.0);
    m_marker.setEndValue(0.0);
    connect(&m_marker, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void PlayerRow::refresh(qreal animationSpeed)
{
    const Position &position = m_table.position();
    const qreal score = position.score(m_seat);
    if (animationSpeed == 0 || score != m_marker.endValue().toReal()) {
        const qreal from = animationSpeed > 0 ? markerPoints() : score;
        m_marker.stop();
        m_marker.setKeyValues({{0, from}, {1, score}});
        if (animationSpeed > 0) {
            m_marker.setDuration(qRound(1600 / animationSpeed));
            m_marker.start();
        }
    }

    const QString name = Narrator(m_table.players()).name(m_seat);
    const int running = (stations() & position.runningLines()).size();
    setAccessibleName(tr("%1: %2, %n train(s) running", nullptr, running)
                          .arg(name, Narrator::points(position.score(m_seat))));
    setToolTip(plainToolTip(accessibleName()));
    update();
}

QSize PlayerRow::sizeHint() const
{
    return minimumSizeHint();
}

QSize PlayerRow::minimumSizeHint() const
{
    return {240, fontMetrics().height() + 14};
}

void PlayerRow::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(palette());
    const Position &position = m_table.position();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (position.isOver() ? position.winners().contains(m_seat) : position.turn() == m_seat) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.activeRow);
        painter.drawRoundedRect(rect(), 8, 8);
    } else if (geometry().bottom() + height() / 2 < parentWidget()->height()) {
        painter.fillRect(10, height() - 1, this->width() - 20, 1, theme.window);
    }

    const qreal line = fontMetrics().height();
    const QPointF emblem(line + 4, height() / 2.0);
    paintEmblem(painter, theme, m_seat, emblem, line * 0.65);
    if (position.isOver()) {
        drawCentredText(painter, emblem, QString::number(position.place(m_seat)),
                        scaledFont(font(), 1, QFont::Bold), theme.owner(m_seat).ink);
    }
    painter.setFont(scaledFont(font(), 1.6, QFont::Bold));
    painter.setPen(theme.text);
    painter.drawText(rect().adjusted(0, 0, -10, 0), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(position.score(m_seat)));

    // The card has a line of its own where there is height for it, and else shares the name's.
    const qreal left = 2 * line + 8;
    const qreal width =
        this->width() - left - painter.fontMetrics().horizontalAdvance(u'0') * 3 - 18;
    const qreal cardHeight = line + 1;
    const bool isTall = height() >= line + trackHeight + cardHeight + 4;
    const qreal spare = height() - line - trackHeight - (isTall ? cardHeight : 0);
    const qreal gap = isTall ? spare / 6 : 0;
    QRectF name(left, spare / 2 - gap, width, line);
    paintTrack(painter, {left, name.bottom() + gap, width, trackHeight});
    const qreal cardWidth = std::min(width, stations().size() * line * 1.9);
    if (isTall) {
        paintCard(painter, {left, name.bottom() + trackHeight + 2 * gap, cardWidth, cardHeight});
    } else if (const qreal narrow = stations().size() * line * 1.5; narrow < width / 2) {
        paintCard(painter, {name.right() - narrow, name.top(), narrow, line});
        name.setWidth(width - narrow - 4);
    }
    paintName(painter, name);
}

void PlayerRow::paintName(QPainter &painter, const QRectF &rect) const
{
    const Theme &theme = Theme::of(palette());
    const QString name = Narrator(m_table.players()).name(m_seat);
    QFont bold = scaledFont(font(), 1, QFont::Bold);
    const qreal needed = QFontMetricsF(bold).horizontalAdvance(name);
    if (needed > rect.width())
        bold = scaledFont(font(), std::max(0.8, rect.width() / needed), QFont::Normal);
    painter.setFont(bold);
    painter.setPen(theme.text);
    painter.drawText(rect, Qt::AlignVCenter,
                     QFontMetricsF(bold).elidedText(name, Qt::ElideRight, rect.width()));

    if (const std::optional<Level> level = m_table.players()[m_seat].computer) {
        const QRectF rest = rect.adjusted(needed + 8, 0, 0, 0);
        painter.setFont(font());
        painter.setPen(theme.mutedText);
        if (fontMetrics().horizontalAdvance(Narrator::levelName(*level)) <= rest.width())
            painter.drawText(rest, Qt::AlignVCenter, Narrator::levelName(*level));
    }
}

void PlayerRow::paintTrack(QPainter &painter, const QRectF &rect) const
{
    const Theme &theme = Theme::of(palette());
    int length = trackSection;
    for (Seat seat = 0; seat < maxPlayers; ++seat)
        length =
            std::max(length, (m_table.position().score(seat) / trackSection + 1) * trackSection);
    const auto pointAt = [&](qreal points) {
        return QPointF(rect.left() + 5 + (rect.width() - 10) * points / length, rect.center().y());
    };
    painter.setPen(QPen(blend(theme.text, theme.card, 0.14F), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(pointAt(0), pointAt(length));
    painter.setPen(QPen(blend(theme.text, theme.card, 0.4F), 2, Qt::SolidLine, Qt::RoundCap));
    for (int points = 0; points <= length; points += 10)
        painter.drawPoint(pointAt(points));
    for (const auto &[colour, width] :
         {std::pair(theme.owner(m_seat).edge, 4.5), {theme.owner(m_seat).fill, 3}}) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(pointAt(0), pointAt(markerPoints()));
    }
    paintEmblem(painter, theme, m_seat, pointAt(markerPoints()), 4.2);
}

void PlayerRow::paintCard(QPainter &painter, const QRectF &rect) const
{
    const Theme &theme = Theme::of(palette());
    const OwnerColours colours = theme.owner(m_seat);
    const qreal stride = rect.width() / stations().size();
    QRectF chip(rect.left(), rect.top() + 0.5, stride - 2, rect.height() - 1);
    const int textSize = qRound(std::min(chip.height() * 0.72, chip.width() * 0.55));
    for (const Station station : stations()) {
        const Line line = m_table.position().board().line(station);
        painter.setPen(line.isFinished() ? blend(theme.text, theme.card, 0.2F) : colours.edge);
        painter.setBrush(line.isFinished() ? theme.card : colours.fill);
        painter.drawRoundedRect(chip, 4, 4);
        if (line.isFinished()) {
            drawCentredText(painter, chip.center(), u'+' + QString::number(line.points()),
                            drawingFont(line.points() < 10
                                            ? textSize
                                            : std::min(textSize, qRound(chip.width() * 0.45)),
                                        QFont::Normal),
                            theme.mutedText);
        } else {
            drawCentredText(painter, chip.center(), QString::number(station), drawingFont(textSize),
                            colours.ink);
        }
        chip.translate(stride, 0);
    }
}

} // namespace metro
