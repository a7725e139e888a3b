#include "ui/common/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace metro {

namespace {

class VectorIconEngine : public QIconEngine
{
public:
    explicit VectorIconEngine(QByteArray svg)
        : m_svg(std::move(svg))
    {
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const auto role =
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText;
        const QByteArray colour = QGuiApplication::palette().color(group, role).name().toLatin1();
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour)).render(painter, rect);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    QIconEngine *clone() const override { return new VectorIconEngine(m_svg); }

private:
    QByteArray m_svg;
};

} // namespace

QIcon vectorIcon(const char *name)
{
    QFile file(QStringLiteral(":/icons/%1.svg").arg(QLatin1StringView(name)));
    return file.open(QIODevice::ReadOnly) ? QIcon(new VectorIconEngine(file.readAll())) : QIcon();
}

} // namespace metro
