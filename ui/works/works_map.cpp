#include "ui/works/works_map.h"

#include "core/storage/collection.h"
#include "core/text/job_text.h"
#include "core/text/rating_text.h"
#include "ui/art/monuments.h"
#include "ui/board/board_geometry.h"
#include "ui/board/street_plan.h"
#include "ui/board/tile_painter.h"
#include "ui/common/fonts.h"
#include "ui/common/portrait.h"
#include "ui/common/speech.h"
#include "ui/common/star.h"

#include <QPainter>
#include <QRadioButton>

namespace metro {

namespace {

/// In hundredths of the map's width and height.
constexpr std::array<QPoint, stopCount + 1> jobPlaces{{{9, 14},
                                                       {27, 11},
                                                       {45, 15},
                                                       {72, 11},
                                                       {90, 17},
                                                       {89, 39},
                                                       {70, 36},
                                                       {50, 40},
                                                       {31, 35},
                                                       {11, 41},
                                                       {12, 65},
                                                       {43, 63},
                                                       {63, 61},
                                                       {88, 65},
                                                       {70, 87},
                                                       {46, 87},
                                                       {22, 88}}};

class JobButton : public QRadioButton
{
public:
    JobButton(int stop, const std::vector<int> &stars, QWidget *map)
        : QRadioButton(map)
        , m_stop(stop)
        , m_stars(stars)
    {
        setObjectName(QStringLiteral("job%1").arg(stop));
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override { return size(); }
    QSize minimumSizeHint() const override { return size(); }

protected:
    bool hitButton(const QPoint &point) const override { return rect().contains(point); }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const qreal unit = width() / 10.0;
        const QPointF centre(5 * unit, 5 * unit);
        const qreal radius = unit * (isChecked() ? 4.3 : underMouse() ? 3.9 : 3.5);
        const QRectF face(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accent);
        if (isChecked())
            painter.drawEllipse(centre, 4.8 * unit, 4.8 * unit);
        if (m_stop > stopCount) {
            painter.setPen(QPen(theme.brass, unit / 2));
            painter.setBrush(theme.card);
            painter.drawEllipse(centre, 0.9 * radius, 0.9 * radius);
            paintTile(painter, theme,
                      face.adjusted(0.45 * radius, 0.45 * radius, -0.45 * radius, -0.45 * radius),
                      Tile(5));
            return;
        }
        paintMedallion(painter, theme, face.toRect(), m_stop - 1);
        const QPointF badge(1.8 * unit, 1.8 * unit);
        painter.setBrush(theme.frame);
        painter.drawEllipse(badge, 1.6 * unit, 1.6 * unit);
        drawCentredText(painter, badge, QString::number(m_stop), drawingFont(qRound(2 * unit)),
                        theme.onFrame);
        const int earned = m_stars[m_stop - 1];
        for (int index = 0; index < 3 && earned > 0; ++index)
            paintStar(painter, theme, {(2.2 + 2.8 * index) * unit, 10 * unit}, 2.9 * unit,
                      index < earned);
    }

private:
    int m_stop;
    const std::vector<int> &m_stars;
};

} // namespace

WorksMap::WorksMap(QWidget *parent)
    : QWidget(parent)
    , m_stars(stopCount)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (int stop = 1; stop <= std::ssize(jobPlaces); ++stop)
        m_stops.addButton(new JobButton(stop, m_stars, this), stop);
    connect(&m_stops, &QButtonGroup::idToggled, this, [this](int /*stop*/, bool isOn) {
        if (isOn)
            emit chosenChanged();
    });
}

void WorksMap::showStars(const Achievements &achievements)
{
    for (const SavedGame &game : Collection::jobs()) {
        const Job &job = game.job.value();
        m_stars[job.number - 1] = achievements.starsFor(job.id);
        QAbstractButton *stop = m_stops.button(job.number);
        nameAloud(stop, JobText(job).title() + QStringLiteral(". ")
                            + RatingText::stars(m_stars[job.number - 1]));
        describeAloud(stop, JobText(job).story() + u' ' + JobText(job).task());
    }
    nameAloud(m_stops.button(stopCount + 1), JobText::freshTitle());
    update();
}

QPointF WorksMap::placeOf(int stop) const
{
    const QPoint place = jobPlaces.at(stop - 1);
    return {place.x() * width() / 100.0, place.y() * height() / 100.0};
}

int WorksMap::stopSize() const
{
    return std::min(width() * 17 / 100, height() * 16 / 100);
}

void WorksMap::resizeEvent(QResizeEvent * /*event*/)
{
    const int size = stopSize();
    for (int stop = 1; stop <= std::ssize(jobPlaces); ++stop)
        m_stops.button(stop)->setGeometry(
            {placeOf(stop).toPoint() - QPoint(size, size) / 2, QSize(size, size * 116 / 100)});
}

void WorksMap::paintCity(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    const qreal side = std::max(width(), height());
    painter.save();
    painter.setTransform(
        geometry::fitInto(geometry::playingArea,
                          {(width() - side) / 2, (height() - side) / 2, side, side}),
        true);
    paintStreetPlan(painter, theme);
    painter.restore();
    if (theme.isPlain)
        return;

    // Each landmark is cut from the skyline of the home screen.
    const auto place = [&](const QRectF &part, QPointF foot, qreal tall,
                           const std::function<void()> &paint) {
        const QSizeF size = QSizeF(part.width() / part.height(), 1) * tall * stopSize();
        painter.save();
        painter.setTransform(geometry::fitInto(part, {QPointF(foot.x() * width() - size.width() / 2,
                                                              foot.y() * height() - size.height()),
                                                      size}),
                             true);
        painter.setClipRect(part, Qt::IntersectClip);
        paint();
        painter.restore();
    };
    const QColor stone = blend(theme.heading, theme.block, 0.55F);
    const auto monuments = [&] { art::paintMonuments(painter, stone); };
    place({400, 30, 160, 310}, {0.275, 0.78}, 1.9, [&] { art::paintTower(painter, stone, false); });
    place({-600, 158, 120, 110}, {0.585, 0.115}, 0.62, monuments);
    place({960, 196, 100, 114}, {0.79, 0.56}, 0.7, monuments);
    place({655, 158, 150, 152}, {0.075, 0.97}, 0.85, monuments);
    place({-960, 176, 120, 134}, {0.905, 0.95}, 0.8, monuments);
}

void WorksMap::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const qreal corner = fontMetrics().height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), corner, corner);
    painter.setClipPath(outline);
    paintCity(painter);
    // The track is built from each job that has earned a star.
    const qreal thickness = stopSize() / 11.0;
    for (int stop = 1; stop < std::ssize(jobPlaces); ++stop) {
        const bool isBuilt = m_stars[stop - 1] > 0;
        painter.setPen(QPen(theme.heading, isBuilt ? thickness : thickness / 2,
                            isBuilt ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap));
        painter.drawLine(placeOf(stop), placeOf(stop + 1));
    }
}

} // namespace metro

#include "moc_works_map.cpp"
