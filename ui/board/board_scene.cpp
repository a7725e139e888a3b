#include "ui/board/board_scene.h"

#include "core/text/narrator.h"
#include "core/text/refusal_text.h"
#include "ui/board/train_item.h"

namespace metro {

namespace {

/// Above or below @p square, as near as it can be without covering @p route there.
QPointF labelPlace(const Route &route, Square square)
{
    for (const int rows : {-1, 1, -2, 2}) {
        const Square other = square + rows * boardSize;
        const auto crosses = [other](Gate gate) { return squareOf(gate) == other; };
        if (other >= 0 && other < squareCount && std::none_of(route.begin(), route.end(), crosses))
            return geometry::rectOf(other).center();
    }
    return geometry::rectOf(square).center() - QPointF(0, geometry::squareSize);
}

} // namespace

BoardScene::BoardScene(TurnController &turn, const Preferences &preferences, QObject *parent)
    : QGraphicsScene(geometry::frame, parent)
    , m_turn(turn)
    , m_table(turn.table())
    , m_preferences(preferences)
    , m_map(new MapItem)
    , m_overlay(new OverlayItem(*m_map))
{
    setItemIndexMethod(NoIndex);
    addItem(m_map);
    connect(&turn, &TurnController::changed, this, &BoardScene::refresh);
    connect(&preferences, &Preferences::changed, this, &BoardScene::refresh);
    connect(&m_table, &PublicTable::movePlayed, this, [this] {
        if (m_point
            && geometry::squareUnder(*m_point) == m_table.moveAt(m_table.cursor() - 1).square) {
            m_justLaid = geometry::squareUnder(*m_point);
            refreshOverlay();
        }
        if (m_table.position().isOver())
            forgetPointing();
        startTrains();
    });
    connect(&turn, &TurnController::adviceShown, this, &BoardScene::forgetPointing);
    connect(&m_table, &PublicTable::loaded, this, &BoardScene::forgetPointing);
    connect(&m_table, &PublicTable::jumped, this, &BoardScene::stopTrains);
    refresh();
}

void BoardScene::setTheme(const Theme &theme)
{
    m_theme = &theme;
    refresh();
}

void BoardScene::showAllAids()
{
    m_allAids = true;
    refresh();
}

void BoardScene::pointAt(std::optional<QPointF> point)
{
    const auto squareOfPoint = [](std::optional<QPointF> at) {
        return at ? geometry::squareUnder(*at) : std::nullopt;
    };
    if (squareOfPoint(std::exchange(m_point, point)) != squareOfPoint(point)) {
        m_justLaid.reset();
        m_turn.clearRefusal();
    }
    refreshOverlay();
}

void BoardScene::forgetPointing()
{
    m_cursor.reset();
    pointAt(std::nullopt);
}

void BoardScene::showCursor(std::optional<Square> square)
{
    m_cursor = square;
    refreshOverlay();
}

void BoardScene::refresh()
{
    const Position &position = m_table.position();
    MapItem::Content map{m_theme, BoardPicture::of(position, m_table.movesInForce()), {}};
    map.picture.patterns = m_preferences.isOn(settings::patterns);
    if (shows(settings::lastTiles) && !position.isOver()) {
        for (int index = 0; index < m_table.cursor(); ++index) {
            const Seat seat = m_table.positionBefore(index).turn();
            if (!m_table.moveAt(index).isDraw && seat != position.turn())
                map.lastTiles[seat] = m_table.moveAt(index).square;
        }
    }
    m_map->setContent(map);
    refreshOverlay();
}

void BoardScene::refreshOverlay()
{
    const Position &position = m_table.position();
    OverlayItem::Content overlay;
    overlay.cursor = m_cursor;
    overlay.showsEffects = shows(settings::moveEffects);
    if (shows(settings::legalSquares))
        overlay.legalSquares = m_turn.legalSquares();
    if (m_point && shows(settings::lineHighlight))
        overlay.highlight = highlightAt(*m_point);

    const auto square = m_point ? geometry::squareUnder(*m_point) : std::nullopt;
    if (square && m_turn.canAct()
        && !(position.board().occupied() | centralSquares).contains(*square))
        overlay.preview = m_turn.placementAt(*square);
    if (const auto &advice = m_turn.advice(); advice && !advice->move.isDraw) {
        overlay.recommended = advice->move.square;
        if (!overlay.preview && !overlay.highlight)
            overlay.preview =
                m_turn.canAct() ? m_turn.placementAt(advice->move.square) : advice->move;
    }
    if (const auto &played = m_turn.playedInstead();
        played && !played->isDraw && played->square != overlay.recommended) {
        overlay.played = played;
        overlay.mover = position.turn();
    }
    overlay.previewIsLegal = overlay.preview && !position.refusal(*overlay.preview);
    if (overlay != m_overlay->content()) {
        m_overlay->setContent(overlay);
        emit pointingChanged();
    }
}

std::optional<OverlayItem::Highlight> BoardScene::highlightAt(QPointF point) const
{
    const Position &position = m_table.position();
    const Board &board = position.board();
    OverlayItem::Highlight highlight;
    if (const std::optional<Gate> gate = geometry::trackUnder(board, point)) {
        // The tile just laid is still under the pointer, and dimming the board would hide the move.
        if (squareOf(*gate) == m_justLaid)
            return std::nullopt;
        highlight.route = routeThrough(board, *gate);
        highlight.station = stationAt(highlight.route.front());
        highlight.labelCentre = labelPlace(highlight.route, squareOf(*gate));
    } else if (const Station station = geometry::stationUnder(point); station != noStation) {
        highlight.route = routeFrom(board, departureOf(station));
        highlight.station = station;
        // Beside the badge, towards the middle of its edge, where it covers none of the line.
        const QPointF badge = geometry::badgeCentre(station);
        const bool isUpright = sideOf(departureOf(station)) % 2 == 1;
        const qreal sideways = badge.x() < geometry::playingArea.center().x() ? 175 : -175;
        highlight.labelCentre = badge + (isUpright ? QPointF(0, -44) : QPointF(sideways, 0));
    } else {
        return std::nullopt;
    }

    highlight.label = Narrator::passages(static_cast<int>(highlight.route.size()));
    if (const Seat owner = position.owner(highlight.station); owner != nobody)
        highlight.label.prepend(Narrator(m_table.players()).name(owner) + QStringLiteral(" · "));
    return highlight;
}

QString BoardScene::pointedDescription() const
{
    const Position &position = m_table.position();
    const Narrator narrator(m_table.players());
    if (const auto &highlight = overlay().highlight) {
        return highlight->station == noStation ? narrator.track(position, highlight->route.front())
                                               : narrator.line(position, highlight->station);
    }
    const std::optional<Move> &preview = overlay().preview;
    if (!preview || preview->square == overlay().recommended)
        return {};
    if (const auto refusal = position.refusal(*preview))
        return RefusalText::of(*refusal);
    return overlay().showsEffects ? narrator.effects(position, *preview) : QString();
}

void BoardScene::startTrains()
{
    const qreal speed = m_preferences.get(settings::animation).speed;
    if (speed == 0)
        return;
    const Position &position = m_table.position();
    const Position &before = m_table.positionBefore(m_table.cursor() - 1);
    for (const Station station : before.runningLines() - position.runningLines())
        (new TrainItem(*m_theme, position, station, m_overlay))->start(speed);
}

void BoardScene::stopTrains()
{
    qDeleteAll(m_overlay->childItems());
}

} // namespace metro
