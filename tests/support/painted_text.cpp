#include "tests/support/painted_text.h"

#include <QPaintEngine>
#include <QPainter>

namespace metro::test {

namespace {

class TextCollector : public QPaintEngine
{
public:
    explicit TextCollector(const QRectF &area)
        : QPaintEngine(AllFeatures)
        , m_area(area)
    {
    }

    const QList<PaintedText> &texts() const { return m_texts; }

    void drawTextItem(const QPointF &origin, const QTextItem &item) override
    {
        const QString text = item.text();
        const QRectF ink = QFontMetricsF(item.font()).tightBoundingRect(text).translated(origin);
        const QTransform &transform = painter()->combinedTransform();
        QRectF room = m_area;
        if (painter()->hasClipping())
            room &= transform.mapRect(painter()->clipBoundingRect());
        if (!text.trimmed().isEmpty())
            m_texts.append(
                {text.trimmed(), transform.mapRect(ink),
                 QFontInfo(item.font()).pixelSize() * std::sqrt(std::abs(transform.determinant())),
                 room});
    }

    Type type() const override { return User; }
    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState & /*state*/) override {}
    void drawPath(const QPainterPath & /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF * /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override
    {
    }
    void drawPixmap(const QRectF & /*to*/, const QPixmap & /*pixmap*/,
                    const QRectF & /*from*/) override
    {
    }

private:
    QRectF m_area;
    QList<PaintedText> m_texts;
};

/// An image of the widget's size, of which only the text is kept.
class TextCanvas : public QImage
{
public:
    TextCanvas(const QWidget &widget, QPaintEngine &engine)
        : QImage(widget.size(), Format_Mono)
        , m_engine(&engine)
    {
    }

    int devType() const override { return QInternal::UnknownDevice; }
    QPaintEngine *paintEngine() const override { return m_engine; }

private:
    QPaintEngine *m_engine;
};

} // namespace

QList<PaintedText> paintedTextOf(QWidget &widget)
{
    TextCollector collector(widget.rect());
    TextCanvas canvas(widget, collector);
    widget.render(&canvas, {}, {}, {});
    return collector.texts();
}

} // namespace metro::test
