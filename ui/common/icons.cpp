#include "ui/common/icons.h"

#include "ui/art/vector_path.h"
#include "ui/common/theme.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>

#include <functional>
#include <map>

namespace metro {

namespace {

class DrawnIconEngine : public QIconEngine
{
public:
    /// Draws in a square of side 24.
    using Drawing = std::function<void(QPainter &, QIcon::Mode)>;

    explicit DrawnIconEngine(Drawing drawing)
        : m_drawing(std::move(drawing))
    {
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 24.0, rect.height() / 24.0);
        m_drawing(*painter, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    QIconEngine *clone() const override { return new DrawnIconEngine(m_drawing); }

private:
    Drawing m_drawing;
};

QPen roundPen(const QColor &colour, qreal width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

QIcon lineIcon(Icon icon, bool onGround)
{
    static const std::map<Icon, std::string_view> drawings{
        {Icon::Home, "M3.5 12L12 4.5l8.5 7.5M6 10.5v9h4v-5h4v5h4v-9"},
        {Icon::Undo, "M8.5 5.5l-4 4 4 4M4.5 9.5h10.5a4.7 4.7 0 0 1 0 9.4h-5"},
        {Icon::Redo, "M15.5 5.5l4 4-4 4M19.5 9.5H9a4.7 4.7 0 0 0 0 9.4h5"},
        {Icon::Hint, "M9.3 17v-2.3a6 6 0 1 1 5.4 0V17zM10.3 20.3h3.4"},
        {Icon::Settings, "M4 7h16M4 12h16M4 17h16M9 5v4M15 10v4M8 15v4"},
        {Icon::Rotate, "M19 13a7 7 0 1 1-7-7h4M13.5 3l3 3-3 3"},
        {Icon::OwnLines, "M3 19h5a3 3 0 0 0 3-3v-3a3 3 0 0 1 3-3h1M15 10a2.5 2.5 0 1 0 5 0a2.5 2.5 "
                         "0 1 0-5 0M17.5 4.5v-2M13.3 5.8L12 4.5M21.7 5.8L23 4.5M17.5 15.5v2"},
        {Icon::Peek, "M2.5 12C7 4.5 17 4.5 21.5 12C17 19.5 7 19.5 2.5 12zM9.3 12a2.7 2.7 0 1 0 5.4 "
                     "0a2.7 2.7 0 1 0-5.4 0"},
        {Icon::Hide,
         "M3 9C7.5 16 16.5 16 21 9M5.8 12.3l-2.3 2.7M9.8 14.2L9 17.6M14.2 14.2l.8 3.4M18.2 "
         "12.3l2.3 2.7"},
        {Icon::RemoveSeat, "M7.5 7.5l9 9M16.5 7.5l-9 9"},
        {Icon::Earlier, "M14.5 6l-6 6 6 6"},
        {Icon::Later, "M9.5 6l6 6-6 6"},
    };
    return QIcon(new DrawnIconEngine(
        [path = vectorPath(drawings.at(icon)), onGround](QPainter &painter, QIcon::Mode mode) {
            const Theme &theme = Theme::current();
            painter.setOpacity(mode == QIcon::Disabled ? 0.45 : 1);
            painter.strokePath(path, roundPen(onGround ? theme.brass : theme.text, 1.8));
        }));
}

QIcon applicationIcon()
{
    return QIcon(new DrawnIconEngine([](QPainter &painter, QIcon::Mode /*mode*/) {
        const Theme &theme = Theme::day();
        const QColor yellow = theme.owner(Colour::Yellow).fill;
        const QPainterPath letter =
            vectorPath("M38 98V43a13 13 0 0 1 26 0V58V43a13 13 0 0 1 26 0V98");
        painter.scale(24.0 / 128, 24.0 / 128);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.frame);
        painter.drawRoundedRect(QRectF(4, 4, 120, 120), 26, 26);
        painter.strokePath(vectorPath("M22 76H106"), roundPen(theme.onFrame, 9));
        painter.strokePath(letter, roundPen(theme.frame, 19));
        painter.strokePath(letter, roundPen(yellow, 11));
        painter.setPen(QPen(yellow, 4));
        painter.setBrush(Qt::white);
        for (const qreal x : {38, 90})
            painter.drawEllipse(QPointF(x, 99), 9, 9);
    }));
}

} // namespace metro
