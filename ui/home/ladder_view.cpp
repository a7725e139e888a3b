#include "ui/home/ladder_view.h"

#include "core/text/characters.h"
#include "core/text/narrator.h"
#include "core/text/rating_text.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"
#include "ui/common/speech.h"
#include "ui/common/star.h"

#include <QPainter>
#include <QRadioButton>

namespace metro {

namespace {

class StopButton : public QRadioButton
{
public:
    StopButton(Level stop, const LadderView &ladder)
        : m_stop(stop)
        , m_ladder(ladder)
    {
        setObjectName(QStringLiteral("stop%1").arg(stopNumber(stop)));
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return QSize(4, 6) * fontMetrics().height(); }
    QSize minimumSizeHint() const override { return QSize(4, 9) * fontMetrics().height() / 2; }

protected:
    bool hitButton(const QPoint &point) const override { return rect().contains(point); }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const int line = fontMetrics().height();
        const int room = height() - 2 * line;
        const int largest = std::min(width(), room);
        QRect portrait(QPoint(),
                       QSize(1, 1)
                           * (isChecked() ? largest : largest * (underMouse() ? 0.88 : 0.78)));
        portrait.moveCenter({width() / 2, room / 2});

        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isChecked()) {
            painter.setPen(hasFocus() ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
            painter.setBrush(theme.activeRow);
            painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 0.4 * line, 0.4 * line);
        }
        paintLine(painter, portrait.center().y());
        paintMedallion(painter, theme, portrait, faceOf(m_stop));
        QFont font = drawingFont(fontInfo().pixelSize(), isChecked() ? QFont::Bold : QFont::Normal);
        while (font.pixelSize() > 8 && QFontMetrics(font).horizontalAdvance(text()) > width() - 4)
            font.setPixelSize(font.pixelSize() - 1);
        drawCentredText(painter, {width() / 2.0, room + 0.55 * line}, text(), font, theme.text);
        paintStars(painter, {width() / 2.0, room + 1.45 * line},
                   std::min(0.8 * line, width() / 3.4));
    }

private:
    void paintLine(QPainter &painter, qreal y) const
    {
        const Theme &theme = Theme::current();
        const qreal thickness = fontMetrics().height() / 3.0;
        for (const int half : {0, 1}) {
            const int leadsTo = stopNumber(m_stop) + half;
            if (leadsTo == 1 || leadsTo > stopCount)
                continue;
            const bool isTravelled = leadsTo <= stopNumber(m_ladder.rating().opponent);
            const QRectF piece(half * width() / 2.0, y - thickness / 2, width() / 2.0, thickness);
            painter.fillRect(piece, isTravelled ? theme.owner(Colour::Yellow).edge : theme.rail);
            painter.fillRect(piece.adjusted(0, 1, 0, -1),
                             isTravelled ? theme.owner(Colour::Yellow).fill : theme.card);
        }
    }

    void paintStars(QPainter &painter, QPointF centre, qreal size) const
    {
        const int count = m_ladder.rating().stars[stopNumber(m_stop) - 1];
        for (int index = 0; index < std::ssize(leadsForStars) && count > 0; ++index)
            paintStar(painter, Theme::current(), centre + QPointF((index - 1) * size, 0), size,
                      index < count);
    }

    Level m_stop;
    const LadderView &m_ladder;
};

} // namespace

LadderView::LadderView(QWidget *parent)
    : QWidget(parent)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(0);
    for (const Level stop : allStops)
        m_stops.addButton(new StopButton(stop, *this), stopNumber(stop));
    connect(&m_stops, &QButtonGroup::idToggled, this, [this](int /*number*/, bool isOn) {
        if (isOn)
            emit chosenChanged();
    });
    followLanguageAndLook(this, [this] {
        arrange();
        retranslate();
    });
}

void LadderView::setRating(const Rating &rating)
{
    m_rating = rating;
    m_stops.button(stopNumber(rating.opponent))->setChecked(true);
    retranslate();
    update();
}

QSize LadderView::minimumSizeHint() const
{
    return {0, m_grid->minimumSize().height()};
}

void LadderView::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void LadderView::arrange()
{
    const int columns =
        2 * width() >= 5 * stopCount * fontMetrics().height() ? stopCount : stopCount / 2;
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int index = 0; index < stopCount; ++index) {
        m_grid->addWidget(m_stops.button(index + 1), index / columns, index % columns);
        m_grid->setColumnStretch(index, index < columns ? 1 : 0);
    }
}

void LadderView::retranslate()
{
    for (const Level stop : allStops) {
        QAbstractButton *button = m_stops.button(stopNumber(stop));
        button->setText(Characters::name(stop));
        nameAloud(button, QStringList{Narrator::levelName(stop), Characters::title(stop),
                                      RatingText::stars(m_rating.stars[stopNumber(stop) - 1])}
                              .join(QStringLiteral(". ")));
        describeAloud(button, Characters::style(stop));
    }
}

} // namespace metro

#include "moc_ladder_view.cpp"
