#pragma once

#include "core/model/preferences.h"
#include "core/model/turn_controller.h"
#include "ui/board/board_items.h"
#include "ui/board/overlay_item.h"

#include <QGraphicsScene>

namespace metro {

/// Shows the table's position with the aids that are switched on. All it remembers is where the
/// user points. MoveAnimator sets its items in motion.
class BoardScene : public QGraphicsScene
{
    Q_OBJECT

public:
    BoardScene(TurnController &turn, const Preferences &preferences, QObject *parent = nullptr);

    /// Nothing when the pointer has left.
    void pointAt(std::optional<QPointF> point);
    void showCursor(std::optional<Square> square);
    /// Lights the line of @p station while nothing else is pointed at. noStation ends that.
    void spotlight(Station station);
    /// Lights all running lines of the person to move, until it is switched off or they lay a tile.
    void lightOwnLines(bool isOn);
    bool lightsOwnLines() const { return m_lightsOwnLines; }
    /// The board takes its large-print form if anybody at the table wants that.
    void setTheme(const Theme &theme);
    /// Whatever the preferences say, for lessons that speak of the aids.
    void showAllAids();
    /// Lets the Forecast setting act on this board. In lessons and puzzles it would give answers
    /// away.
    void offerForecast();
    bool showsForecast() const
    {
        return m_forecasts && m_preferences.isOn(settings::forecast, m_turn.reader().aids);
    }

    /// A sentence on the track or the refused square that is pointed at, or nothing.
    QString pointedDescription() const;
    /// What the previewed tile would do, if that aid is on.
    std::optional<std::vector<LineChange>> previewedChanges() const;

    const Theme &theme() const { return *m_theme; }
    const BoardPicture &picture() const { return m_picture; }
    const OverlayItem::Content &overlay() const { return m_overlay->content(); }
    StationSet litLines() const;
    const FlagsItem &flagsItem() const { return *m_flags; }
    TileItem &tileItem(Square square) const { return *m_tiles[square]; }
    LineItem &lineItem(Station station) const { return *m_lines[station]; }

    void refresh();

signals:
    void pointingChanged();
    void ownLinesSwitched(bool areLit);

private:
    template <typename Item>
    Item *added(Item *item)
    {
        addItem(item);
        m_items.push_back(item);
        return item;
    }

    bool shows(const settings::Switch &aid) const
    {
        return m_allAids || m_preferences.isOn(aid, m_turn.reader().aids);
    }
    std::array<std::optional<Colour>, squareCount> lastTileMarks() const;
    void forgetPointing();
    void refreshTheme();
    void refreshOverlay();
    void addAdvice(OverlayItem::Content &overlay) const;
    void refreshLighting();
    std::optional<int> forecastOf(Station station) const;
    std::optional<OverlayItem::Highlight> highlightAt(QPointF point) const;

    TurnController &m_turn;
    const PublicTable &m_table;
    const Preferences &m_preferences;
    const Theme *m_windowsTheme = &Theme::day();
    const Theme *m_theme = nullptr;
    bool m_lightsOwnLines = false;
    bool m_allAids = false;
    bool m_forecasts = false;
    BoardPicture m_picture;

    std::vector<CachedItem *> m_items;
    std::array<TileItem *, squareCount> m_tiles{};
    std::array<StationItem *, stationCount + 1> m_stations{};
    std::array<LineItem *, stationCount + 1> m_lines{};
    FlagsItem *m_flags = added(new FlagsItem);
    OverlayItem *m_overlay;
    /// Dims everything but a lit line.
    QGraphicsRectItem *m_veil;

    std::optional<QPointF> m_point;
    std::optional<Square> m_cursor;
    Station m_spotlight = noStation;
    /// The square of the last move, until the pointer leaves it.
    std::optional<Square> m_justLaid;
};

} // namespace metro
