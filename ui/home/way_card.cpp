#include "ui/home/way_card.h"

#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/widgets.h"

#include <QPainter>

namespace metro {

WayCard::WayCard(const char *name, Picture picture)
    : m_picture(std::move(picture))
{
    setObjectName(name);
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void WayCard::setTexts(const QString &title, const QString &sentence)
{
    m_sentence = sentence;
    setText(title);
    setAccessibleDescription(sentence);
}

void WayCard::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(palette());
    const int line = fontMetrics().height();
    QPainter painter(this);
    paintCard(painter, *this, underMouse() ? theme.activeRow : theme.card);
    if (hasFocus()) {
        painter.setPen(QPen(theme.accent, line / 7.0));
        painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), 0.6 * line, 0.6 * line);
    }

    // A low card has one picture beside its text, and a tall one three above it.
    QRect words = rect().marginsRemoved({line, line / 2, line, line / 2});
    if (const int above = words.height() - 4 * line; above >= 2 * line) {
        for (int index = 0; index < 3; ++index)
            m_picture(
                painter, theme,
                {words.left() + index * (above + line / 4), words.top() + line / 4, above, above},
                index);
        words.setTop(words.top() + above + line / 4);
    } else if (words.width() > 11 * line) {
        const int side = std::min(words.height(), 3 * line);
        m_picture(painter, theme, {words.left(), words.center().y() - side / 2, side, side}, 0);
        words.setLeft(words.left() + side + line / 2);
    }
    const int size = fontInfo().pixelSize();
    const QRect title(words.topLeft(), QSize(words.width(), 0.46 * words.height()));
    words.setTop(title.bottom());
    drawFittedText(
        painter, title, text(),
        {theme.isPlain ? drawingFont(size * 3 / 2) : headingFont(size * 7 / 4), theme.heading});
    drawFittedText(painter, words, m_sentence,
                   {drawingFont(size, QFont::Normal), theme.mutedText, Qt::AlignTop});
}

} // namespace metro
