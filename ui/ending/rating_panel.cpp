#include "ui/ending/rating_panel.h"

#include "core/engine/ladder.h"
#include "core/text/characters.h"
#include "core/text/rating_text.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/portrait.h"

#include <QBoxLayout>
#include <QPainter>
#include <QVariantAnimation>
#include <QtMath>

namespace metro {

namespace {

/// Where a rating lies among the stops, as a stop's number with a fraction.
qreal placeOnLadder(int rating)
{
    // Nothing is shown below zero, so that is where the first stop lies.
    const int elo = std::max(rating, 0);
    int below = 1;
    while (below < stopCount - 1 && eloOf(stopAt(below + 1)) < elo)
        ++below;
    const int from = std::max(eloOf(stopAt(below)), 0);
    const qreal along = static_cast<qreal>(elo - from) / (eloOf(stopAt(below + 1)) - from);
    return below + std::min(along, 1.35);
}

} // namespace

class RatingPanel::Track : public QWidget
{
public:
    Track()
    {
        m_ride.setEasingCurve(QEasingCurve::InOutCubic);
        connect(&m_ride, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    }

    void ride(qreal from, qreal to, qreal speed)
    {
        if (from == m_from && to == m_to)
            return;
        m_from = from;
        m_to = to;
        m_ride.stop();
        update();
        if (speed == 0)
            return;
        m_ride.setStartValue(from);
        m_ride.setEndValue(to);
        m_ride.setDuration(qRound(1600 / speed));
        m_ride.start();
    }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return QSize(8, 3) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const qreal line = fontMetrics().height();
        // The stops on either side of where the ride ends, and as much of the way there as fits.
        const int count = std::clamp(qRound(width() / (7 * line)), 2, 4);
        const int passed = qFloor(m_to);
        const int first =
            std::clamp(m_to >= m_from ? passed + 2 - count : passed, 1, stopCount - count + 1);
        const qreal gap = static_cast<qreal>(width()) / count;
        const auto xOf = [&](qreal place) {
            return std::clamp((place - first + 0.25) * gap, line, width() - line);
        };
        const qreal y = height() - 0.55 * line;
        const qreal train = xOf(
            m_ride.state() == QAbstractAnimation::Running ? m_ride.currentValue().toReal() : m_to);
        const OwnerColours gold = theme.owner(Colour::Yellow);

        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const auto &[ink, end] :
             {std::pair(blend(theme.text, theme.activeRow, 0.25F), width() - line / 2),
              {gold.fill, train}}) {
            painter.setPen(QPen(ink, line / 3, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(QLineF(line / 2, y, end, y));
        }
        for (int number = first; number < first + count; ++number) {
            const QRect portrait(qRound(xOf(number) - 0.9 * line), 0, qRound(1.8 * line),
                                 qRound(1.8 * line));
            paintMedallion(painter, theme, portrait, number - 1);
            drawFittedText(
                painter, {portrait.right() + line / 4, 0, 0.75 * gap - 1.2 * line, 2 * line},
                Characters::name(stopAt(number)) + u'\n'
                    + RatingText::figure(eloOf(stopAt(number))),
                {drawingFont(fontInfo().pixelSize() * 9 / 10, QFont::Normal), theme.text});
            painter.setPen(QPen(theme.text, line / 12));
            painter.setBrush(theme.card);
            painter.drawEllipse(QPointF(xOf(number), y), line / 4, line / 4);
        }
        const QRectF car(train - 0.8 * line, y - 0.42 * line, 1.6 * line, 0.84 * line);
        painter.setPen(QPen(gold.ink, line / 12));
        painter.setBrush(gold.fill);
        painter.drawRoundedRect(car, line / 3, line / 3);
        for (int window = -1; window <= 1; ++window)
            painter.fillRect(QRectF(train + (0.42 * window - 0.14) * line, y - 0.22 * line,
                                    0.28 * line, 0.3 * line),
                             gold.ink);
    }

private:
    qreal m_from = 0;
    qreal m_to = 0;
    QVariantAnimation m_ride;
};

RatingPanel::RatingPanel(QWidget *parent)
    : QWidget(parent)
    , m_track(new Track)
{
    m_heading->setFont(boldFont());
    m_figures->setObjectName("ratingChange");
    m_figures->setWordWrap(false);
    m_reason->setObjectName("ratingReason");
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_heading, 1);
    heading->addWidget(m_figures);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(m_track);
    layout->addWidget(m_reason);
}

void RatingPanel::display(const Game::Reward &reward, const Rating &rating, qreal speed)
{
    const int line = fontMetrics().height();
    layout()->setContentsMargins(line * 2 / 3, line / 3, line * 2 / 3, line / 3);
    m_heading->setText(rating.isProvisional() ? tr("Your provisional rating") : tr("Your rating"));
    QFont large = scaledFont(font(), 1.35);
    large.setBold(true);
    m_figures->setFont(large);
    m_figures->setText(RatingText::change(reward));
    m_reason->setText(RatingText::reason(reward, rating));
    m_track->setVisible(reward.step.counted || reward.eloBefore);
    m_track->ride(placeOnLadder(reward.eloBefore.value_or(eloOf(Level::Stop1))),
                  placeOnLadder(reward.step.elo), speed);
}

QString RatingPanel::inWords() const
{
    return tr("%1: %2").arg(m_heading->text(), m_figures->text().section(u' ', -1))
           + QStringLiteral(". ") + m_reason->text();
}

void RatingPanel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().activeRow);
    painter.drawRoundedRect(rect(), 0.4 * fontMetrics().height(), 0.4 * fontMetrics().height());
}

} // namespace metro

#include "moc_rating_panel.cpp"
