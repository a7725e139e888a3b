#include "ui/home/way_card.h"

#include "ui/common/card.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/speech.h"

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

WayCard::Picture WayCard::rowOf(const Motif &motif)
{
    return [motif](QPainter &painter, const Theme &theme, const QRect &strip) {
        const int side = strip.height();
        for (int index = 0; index < 3; ++index)
            motif(painter, theme, {strip.left() + index * side * 11 / 10, strip.top(), side, side},
                  index);
    };
}

void WayCard::setTexts(const QString &title, const QString &sentence)
{
    m_sentence = sentence;
    setText(title);
    describeAloud(this, sentence);
    update();
}

void WayCard::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const int line = fontMetrics().height();
    QPainter painter(this);
    paintCard(painter, *this, underMouse() ? theme.activeRow : theme.card);
    if (hasFocus()) {
        painter.setPen(QPen(theme.accent, line / 7.0));
        painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), 0.6 * line, 0.6 * line);
    }

    // A low card does without its picture.
    QRect words = rect().marginsRemoved({3 * line / 4, line / 2, line / 2, line / 2});
    if (const int above = std::min(words.height() - 4 * line, words.width() * 10 / 33);
        above >= 3 * line / 2) {
        m_picture(painter, theme, {words.left(), words.top() + line / 4, words.width(), above});
        words.setTop(words.top() + above + line / 4);
    }
    const int size = fontInfo().pixelSize();
    const QRect title(words.topLeft(), QSize(words.width(), 0.46 * words.height()));
    words.setTop(title.bottom());
    // By the card's width and not by the title, so that a row of cards has one size.
    const int titleSize = std::min(size * 7 / 4, words.width() * 2 / 15);
    drawFittedText(
        painter, title, text(),
        {theme.isPlain ? drawingFont(titleSize * 6 / 7) : headingFont(titleSize), theme.heading});
    drawFittedText(painter, words, m_sentence,
                   {drawingFont(size, QFont::Normal), theme.mutedText, Qt::AlignTop});
}

} // namespace metro

#include "moc_way_card.cpp"
