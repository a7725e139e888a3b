#pragma once

#include "core/model/preferences.h"
#include "core/model/turn_controller.h"
#include "ui/board/board_items.h"

#include <QGraphicsScene>

namespace metro {

/// Shows the model's position with the aids that are switched on. All it remembers is where the
/// user points.
class BoardScene : public QGraphicsScene
{
    Q_OBJECT

public:
    BoardScene(TurnController &turn, const Preferences &preferences, QObject *parent = nullptr);

    /// Nothing when the pointer has left.
    void pointAt(std::optional<QPointF> point);
    void showCursor(std::optional<Square> square);
    void setTheme(const Theme &theme);
    /// Whatever the preferences say, for lessons that speak of the aids.
    void showAllAids();

    /// A sentence on what is pointed at, or nothing.
    QString pointedDescription() const;
    const MapItem::Content &map() const { return m_map->content(); }
    const OverlayItem::Content &overlay() const { return m_overlay->content(); }
    void refresh();

signals:
    void pointingChanged();

private:
    bool shows(const settings::Switch &aid) const { return m_allAids || m_preferences.isOn(aid); }
    void forgetPointing();
    void refreshOverlay();
    std::optional<OverlayItem::Highlight> highlightAt(QPointF point) const;
    void startTrains();
    void stopTrains();

    TurnController &m_turn;
    const PublicTable &m_table;
    const Preferences &m_preferences;
    const Theme *m_theme = &Theme::light();
    bool m_allAids = false;
    MapItem *m_map;
    OverlayItem *m_overlay;
    std::optional<QPointF> m_point;
    std::optional<Square> m_cursor;
    /// The square of the last move, until the pointer leaves it.
    std::optional<Square> m_justLaid;
};

} // namespace metro
