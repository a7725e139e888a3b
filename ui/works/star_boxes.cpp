#include "ui/works/star_boxes.h"

#include "core/text/job_text.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/speech.h"
#include "ui/common/star.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace metro {

StarBoxes::StarBoxes()
{
    setObjectName("starValues");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void StarBoxes::display(const std::optional<Job> &job, int earned)
{
    for (std::size_t box = 0; box < m_amounts.size(); ++box)
        m_amounts[box] = job ? JobText(*job).amount(job->stars[box]) : QString();
    m_earned = earned;
    nameAloud(this, job ? JobText(*job).starValues() : QString());
    update();
}

void StarBoxes::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    const qreal gap = line / 3;
    const qreal stride = (width() + gap) / static_cast<qreal>(m_amounts.size());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int stars = 1; const QString &amount : m_amounts) {
        const QRectF box =
            QRectF((stars - 1) * stride, 0, stride - gap, height()).adjusted(1, 1, -1, -1);
        painter.setPen(stars == m_earned ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
        painter.setBrush(theme.activeRow);
        painter.drawRoundedRect(box, gap, gap);
        for (int star = 0; star < std::ssize(m_amounts); ++star)
            paintStar(painter, theme, {box.center().x() + 1.15 * (star - 1) * line, 0.9 * line},
                      1.1 * line, star < stars);
        drawFittedText(painter, box.adjusted(2, 1.5 * line, -2, 0), amount,
                       {drawingFont(fontInfo().pixelSize()), theme.text, Qt::AlignHCenter});
        ++stars;
    }
}

} // namespace metro
