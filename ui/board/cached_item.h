#pragma once

#include "ui/common/theme.h"

#include <QGraphicsObject>
#include <QPixmap>

namespace metro {

/// The order of the scene's items, from the bottom.
enum class Layer : std::uint8_t {
    Table,
    Tile,
    Sight,
    FinishedLine,
    RunningLine,
    Veil,
    LitLine,
    Overlay,
    Sign,
    Flag,
    Train
};

/// An item that keeps its drawing as a pixmap of the exact size on screen. QGraphicsItem's own
/// cache is resampled at fractional scales, which blurs the track.
class CachedItem : public QGraphicsObject
{
public:
    explicit CachedItem(Layer layer) { setLayer(layer); }

    void setTheme(const Theme &theme);
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) final;

protected:
    const Theme &theme() const { return *m_theme; }
    void setLayer(Layer layer) { setZValue(static_cast<int>(layer)); }
    /// To be called when draw() would give something else.
    void redraw();

    /// In scene units.
    virtual void draw(QPainter &painter) const = 0;
    /// While it is lit or moves, an item is drawn anew for each frame and its cache is left alone.
    virtual bool isFleeting() const { return false; }
    /// The parts of boundingRect() that are worth copying.
    virtual QList<QRectF> inkedAreas() const { return {boundingRect()}; }

private:
    const Theme *m_theme = &Theme::day();
    QPixmap m_cache;
    QRegion m_inked;
    QTransform m_cachedTransform;
};

} // namespace metro
