#include "ui/sheet/svg_writer.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>
#include <QXmlStreamWriter>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

QString svgNumbers(const QList<qreal> &numbers)
{
    QStringList words;
    for (const qreal number : numbers)
        words << QString::number(number);
    return words.join(u' ');
}

QString svgPathData(const QPainterPath &path)
{
    QString data;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += QLatin1Char("MLC "[element.type]) + svgNumbers({element.x, element.y});
        const bool endsFigure =
            index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        if (element.isMoveTo())
            start = element;
        else if (endsFigure && start == element)
            data += u'Z';
    }
    return data;
}

/// Each mark carries the painter's whole state, so the engine keeps none of its own.
class SvgEngine : public QPaintEngine
{
public:
    explicit SvgEngine(QXmlStreamWriter &xml)
        : QPaintEngine(AllFeatures)
        , m_xml(xml)
    {
    }

    Type type() const override { return SVG; }
    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState & /*state*/) override {}

    void drawPath(const QPainterPath &path) override { writePath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList(points, points + count));
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        if (mode != PolylineMode)
            path.closeSubpath();
        writePath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPixmap(const QRectF &target, const QPixmap &pixmap, const QRectF &source) override
    {
        QBuffer png;
        pixmap.copy(source.toRect()).save(&png, "PNG");
        beginMark(u"image"_s);
        set(u"x"_s, target.x());
        set(u"y"_s, target.y());
        set(u"width"_s, target.width());
        set(u"height"_s, target.height());
        set(u"preserveAspectRatio"_s, u"none"_s);
        set(u"href"_s, u"data:image/png;base64,"_s + QLatin1StringView(png.data().toBase64()));
        endMark();
    }

private:
    void set(const QString &name, const QString &value) { m_xml.writeAttribute(name, value); }
    void set(const QString &name, qreal value) { set(name, QString::number(value)); }

    /// Returns a reference to the new element.
    QString beginDefinition(const QString &element)
    {
        const QString name = u"d%1"_s.arg(++m_definitions);
        m_xml.writeStartElement(element);
        set(u"id"_s, name);
        return u"url(#%1)"_s.arg(name);
    }

    /// A clip is in the page's units, so it goes on a group outside the mark's own transform.
    void beginMark(const QString &element)
    {
        const QTransform matrix = painter()->combinedTransform();
        if (painter()->hasClipping()) {
            if (const QString clip = svgPathData(matrix.map(painter()->clipPath()));
                clip != m_clip || m_clipReference.isEmpty()) {
                m_clip = clip;
                m_clipReference = beginDefinition(u"clipPath"_s);
                m_xml.writeEmptyElement(u"path"_s);
                set(u"d"_s, clip);
                m_xml.writeEndElement();
            }
            m_xml.writeStartElement(u"g"_s);
            set(u"clip-path"_s, m_clipReference);
        }
        m_xml.writeEmptyElement(element);
        set(u"transform"_s,
            u"matrix(%1)"_s.arg(svgNumbers({matrix.m11(), matrix.m12(), matrix.m21(), matrix.m22(),
                                            matrix.dx(), matrix.dy()})));
        if (painter()->opacity() < 1)
            set(u"opacity"_s, painter()->opacity());
    }

    void endMark()
    {
        if (painter()->hasClipping())
            m_xml.writeEndElement();
    }

    void writePath(const QPainterPath &path, const QBrush &brush)
    {
        const QPen pen = painter()->pen();
        const QString fill = paintOf(brush);
        const QString stroke = paintOf(pen.brush());
        beginMark(u"path"_s);
        set(u"d"_s, svgPathData(path));
        setPaint(u"fill"_s, fill, brush);
        if (brush != Qt::NoBrush && path.fillRule() == Qt::OddEvenFill)
            set(u"fill-rule"_s, u"evenodd"_s);
        if (pen != Qt::NoPen) {
            setPaint(u"stroke"_s, stroke, pen.brush());
            setStroke(pen);
        }
        endMark();
    }

    void setPaint(const QString &role, const QString &paint, const QBrush &brush)
    {
        set(role, paint);
        if (brush.style() == Qt::SolidPattern && !brush.isOpaque())
            set(role + u"-opacity"_s, brush.color().alphaF());
    }

    void setStroke(const QPen &pen)
    {
        const qreal width = pen.widthF() > 0 ? pen.widthF() : 1;
        set(u"stroke-width"_s, width);
        if (pen.isCosmetic())
            set(u"vector-effect"_s, u"non-scaling-stroke"_s);
        if (pen.capStyle() != Qt::FlatCap)
            set(u"stroke-linecap"_s, pen.capStyle() == Qt::RoundCap ? u"round"_s : u"square"_s);
        if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
            set(u"stroke-linejoin"_s, pen.joinStyle() == Qt::RoundJoin ? u"round"_s : u"bevel"_s);
        if (pen.style() != Qt::SolidLine) {
            QList<qreal> dashes = pen.dashPattern();
            for (qreal &dash : dashes)
                dash *= width;
            set(u"stroke-dasharray"_s, svgNumbers(dashes));
            set(u"stroke-dashoffset"_s, pen.dashOffset() * width);
        }
    }

    /// A colour, or a reference to a gradient that is written here.
    QString paintOf(const QBrush &brush)
    {
        const QGradient *gradient = brush.gradient();
        if (!gradient)
            return brush.style() == Qt::NoBrush ? u"none"_s : brush.color().name();

        const bool isRadial = gradient->type() == QGradient::RadialGradient;
        QString reference = beginDefinition(isRadial ? u"radialGradient"_s : u"linearGradient"_s);
        set(u"gradientUnits"_s, u"userSpaceOnUse"_s);
        if (isRadial) {
            const auto *radial = static_cast<const QRadialGradient *>(gradient);
            set(u"cx"_s, radial->center().x());
            set(u"cy"_s, radial->center().y());
            set(u"r"_s, radial->radius());
        } else if (gradient->type() == QGradient::LinearGradient) {
            const auto *linear = static_cast<const QLinearGradient *>(gradient);
            set(u"x1"_s, linear->start().x());
            set(u"y1"_s, linear->start().y());
            set(u"x2"_s, linear->finalStop().x());
            set(u"y2"_s, linear->finalStop().y());
        }
        const QGradientStops stops = gradient->stops();
        for (const auto &[offset, colour] : stops) {
            m_xml.writeEmptyElement(u"stop"_s);
            set(u"offset"_s, offset);
            set(u"stop-color"_s, colour.name());
            set(u"stop-opacity"_s, colour.alphaF());
        }
        m_xml.writeEndElement();
        return reference;
    }

    QXmlStreamWriter &m_xml;
    int m_definitions = 0;
    QString m_clip;
    QString m_clipReference;
};

class SvgPage : public QPaintDevice
{
public:
    SvgPage(QSize size, SvgEngine &engine)
        : m_size(size)
        , m_engine(engine)
    {
    }

    QPaintEngine *paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric which) const override
    {
        constexpr int pixelsPerInch = 96;
        switch (which) {
        case PdmWidth: return m_size.width();
        case PdmHeight: return m_size.height();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY: return pixelsPerInch;
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        default: return QPaintDevice::metric(which);
        }
    }

private:
    QSize m_size;
    SvgEngine &m_engine;
};

} // namespace

QByteArray svgOf(QSize size, const std::function<void(QPainter &)> &paint)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(0);
    xml.writeStartDocument();
    xml.writeStartElement(u"svg"_s);
    xml.writeDefaultNamespace(u"http://www.w3.org/2000/svg"_s);
    xml.writeAttribute(u"width"_s, QString::number(size.width()));
    xml.writeAttribute(u"height"_s, QString::number(size.height()));
    xml.writeAttribute(u"viewBox"_s, u"0 0 %1 %2"_s.arg(size.width()).arg(size.height()));
    xml.writeTextElement(u"title"_s, u"Metro"_s);
    {
        SvgEngine engine(xml);
        SvgPage page(size, engine);
        QPainter painter(&page);
        paint(painter);
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace metro
