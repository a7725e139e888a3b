#include "ui/panels/player_row.h"

#include "core/text/forecast.h"
#include "core/text/narrator.h"
#include "ui/board/tile_painter.h"
#include "ui/board/timing.h"
#include "ui/common/badges.h"
#include "ui/common/fonts.h"
#include "ui/common/labels.h"
#include "ui/common/portrait.h"
#include "ui/common/speech.h"

#include <QPainter>
#include <QPainterPath>

namespace metro {

PlayerRow::PlayerRow(const TurnController &turn, Seat seat, QWidget *parent)
    : QWidget(parent)
    , m_turn(turn)
    , m_table(turn.table())
    , m_seat(seat)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    m_marker.setKeyValues({{0, 0.0}, {1, 0.0}});
    connect(&m_marker, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void PlayerRow::refresh(int scale, bool showsPlace, const std::optional<Odds> &forecast)
{
    m_scale = scale;
    m_showsPlace = showsPlace;
    const Position &position = m_table.position();
    const int running =
        (stationsOf(m_seat, position.playerCount()) & position.runningLines()).size();
    nameAloud(this, tr("%1: %2, %n train(s) running", nullptr, running)
                        .arg(Narrator(m_table.players()).name(m_seat),
                             Narrator::points(position.score(m_seat))));
    const std::optional<Level> level = m_table.players()[m_seat].computer;
    m_remarks = {level ? Narrator::computerName(*level) : QString(),
                 Forecast::underWay(position, m_seat),
                 forecast ? Forecast::outlook(*forecast, m_seat) : QString()};
    m_remarks.removeAll(QString());
    const Player &player = m_table.players()[m_seat];
    QStringList standing;
    m_badges.clear();
    if (player.team) {
        standing << Narrator::teamName(*player.team);
        m_badges << Narrator::teamLetter(*player.team);
    }
    if (player.headStart > 0) {
        standing << Narrator::headStart(player.headStart);
        m_badges << u'+' + QString::number(player.headStart);
    }
    describeAloud(this, (standing + m_remarks).join(QStringLiteral(", ")));
    setMaximumHeight(fontMetrics().height() * 4);
    update();
}

void PlayerRow::settle()
{
    const qreal score = m_table.position().score(m_seat);
    m_marker.stop();
    m_marker.setKeyValues({{0, score}, {1, score}});
}

void PlayerRow::receive(int points, qreal speed)
{
    constexpr qreal time = timing::flight + timing::markerSlide;
    const qreal from = markerPoints();
    const qreal to =
        std::min<qreal>(m_marker.endValue().toReal() + points, m_table.position().score(m_seat));
    m_marker.stop();
    m_marker.setCurrentTime(0);
    m_marker.setKeyValues({{0, from}, {timing::flight / time, from}, {1, to}});
    m_marker.setDuration(qRound(time / speed));
    m_marker.start();
}

QSize PlayerRow::minimumSizeHint() const
{
    return {8 * fontMetrics().height(), fontMetrics().height() * 6 / 5};
}

QRect PlayerRow::portraitRect() const
{
    const int margin = height() / 14;
    return {fontMetrics().height() / 3, margin, height() - 2 * margin, height() - 2 * margin};
}

QRectF PlayerRow::middleRect() const
{
    const qreal line = fontMetrics().height();
    const qreal high = std::min<qreal>(height(), 2.7 * line);
    const qreal left = portraitRect().right() + 0.6 * line;
    const qreal tiles = m_table.position().rules().handSize * 1.1 * openTileSize();
    return {left, (height() - high) / 2, width() - left - 1.1 * high - 0.9 * line - tiles, high};
}

qreal PlayerRow::openTileSize() const
{
    const qreal most =
        (m_table.position().rules().handSize == 1 ? 3.2 : 2) * fontMetrics().height();
    return m_turn.hasOpenHands() ? std::min(0.88 * height(), most) : 0;
}

QRectF PlayerRow::barRect() const
{
    const QRectF middle = middleRect();
    return {middle.left(), middle.top() + 0.66 * middle.height(), middle.width(),
            0.27 * middle.height()};
}

QPointF PlayerRow::placeOnBar(qreal points) const
{
    const QRectF bar = barRect();
    return {bar.left() + bar.width() * std::min(points / m_scale, 1.0), bar.center().y()};
}

void PlayerRow::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const Position &position = m_table.position();
    if (m_seat >= position.playerCount())
        return;
    const int line = fontMetrics().height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_showsPlace ? position.winners().contains(m_seat)
                     : !m_table.isOver() && position.turn() == m_seat) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.activeRow);
        painter.drawRoundedRect(rect(), 0.4 * line, 0.4 * line);
    }
    paintMedallion(painter, theme, portraitRect(), faceAt(m_table.players(), m_seat),
                   position.seating().colourOf(m_seat));
    paintName(painter);
    paintBar(painter);
    QRectF place(middleRect().right() + 0.3 * line, (height() - openTileSize()) / 2, openTileSize(),
                 openTileSize());
    for (const Tile tile : openTiles()) {
        paintTile(painter, theme, place, tile);
        place.translate(1.1 * place.width(), 0);
    }

    const QString score = QString::number(qRound(markerPoints()));
    const int size = qRound(0.72 * middleRect().height());
    const QFont font = figureFont(theme, size);
    drawCentredText(
        painter,
        {width() - (line + QFontMetricsF(font).horizontalAdvance(score)) / 2, height() / 2.0},
        score, font, theme.heading);
}

void PlayerRow::paintName(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    QRectF rect = middleRect();
    rect.setHeight(0.62 * rect.height());
    QString name = Narrator(m_table.players()).name(m_seat);
    if (m_showsPlace)
        name =
            QStringLiteral("%1. %2").arg(QString::number(m_table.position().place(m_seat)), name);
    const int size = std::min(qRound(1.15 * fontInfo().pixelSize()), qRound(0.85 * rect.height()));
    const qreal plate = std::max(1.05 * size, 0.92 * fontInfo().pixelSize());
    const qreal badges = m_badges.isEmpty() ? 0 : widthOfBadges(plate, m_badges) + plate / 3;
    const qreal needed = QFontMetricsF(drawingFont(size)).horizontalAdvance(name) + badges;

    // A long name is shortened to make room for the last remark, but never for the others.
    painter.setFont(drawingFont(qRound(0.85 * size), QFont::Normal));
    for (qsizetype first = 0; first < m_remarks.size(); ++first) {
        const QString remarks = m_remarks.mid(first).join(QStringLiteral(" · "));
        const qreal width = painter.fontMetrics().horizontalAdvance(remarks) + size;
        if (width
                + (first + 1 < m_remarks.size() ? needed
                                                : std::min(needed, 0.55 * rect.width() + badges))
            <= rect.width()) {
            painter.setPen(theme.mutedText);
            painter.drawText(rect, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip, remarks);
            rect.setWidth(rect.width() - width);
            break;
        }
    }
    painter.setFont(needed <= rect.width() ? drawingFont(size)
                                           : drawingFont(qRound(0.85 * size), QFont::Medium));
    painter.setPen(theme.text);
    // Two names are likeliest to differ at their ends.
    name = painter.fontMetrics().elidedText(name, Qt::ElideMiddle, qCeil(rect.width() - badges));
    painter.drawText(rect, Qt::AlignVCenter | Qt::TextDontClip, name);
    paintBadges(painter, theme,
                {rect.left() + painter.fontMetrics().horizontalAdvance(name) + plate / 3,
                 rect.center().y() - plate / 2, badges, plate},
                m_badges);
}

void PlayerRow::paintBar(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    const Position &position = m_table.position();
    const OwnerColours owner = theme.owner(position.seating().colourOf(m_seat));
    const QRectF bar = barRect();
    const qreal thickness = bar.height();
    const auto upTo = [&](qreal points) {
        QPainterPath part;
        part.addRoundedRect(QRectF(bar.topLeft(), QPointF(placeOnBar(points).x(), bar.bottom())),
                            thickness / 4, thickness / 4);
        return part;
    };
    painter.fillPath(upTo(m_scale), blend(theme.text, theme.card, 0.11F));

    const int reach = position.score(m_seat) + Forecast::pointsUnderWay(position, m_seat);
    if (reach == 0)
        return;
    QLinearGradient stripes(bar.topLeft(), bar.topLeft() + QPointF(0.4, 0.4) * thickness);
    stripes.setSpread(QGradient::RepeatSpread);
    stripes.setStops({{0, theme.tile},
                      {0.12, owner.fill},
                      {0.5, owner.fill},
                      {0.62, theme.tile},
                      {1, theme.tile}});
    painter.fillPath(upTo(reach), stripes);
    painter.fillPath(upTo(markerPoints()), owner.fill);
    // A head start is drawn in iron.
    painter.fillPath(upTo(m_table.players()[m_seat].headStart), theme.mutedText);
    painter.strokePath(upTo(reach), QPen(owner.edge, 1));
}

} // namespace metro

#include "moc_player_row.cpp"
