#include "ui/board/board_scene.h"

#include "core/game/refusal_text.h"
#include "core/text/forecast.h"
#include "core/text/narrator.h"

namespace metro {

BoardScene::BoardScene(TurnController &turn, const Preferences &preferences, QObject *parent)
    : QGraphicsScene(geometry::frame, parent)
    , m_turn(turn)
    , m_table(turn.table())
    , m_preferences(preferences)
    , m_overlay(added(new OverlayItem(m_picture)))
    , m_veil(addRect(geometry::playingArea, Qt::NoPen))
{
    setItemIndexMethod(NoIndex);
    m_veil->setZValue(static_cast<int>(Layer::Veil));
    added(new TableItem);
    for (Square square = 0; square < squareCount; ++square)
        m_tiles[square] = added(new TileItem(square));
    for (const Station station : allStations) {
        m_stations[station] = added(new StationItem(station));
        m_lines[station] = added(new LineItem);
    }

    connect(&turn, &TurnController::changed, this, &BoardScene::refresh);
    connect(&turn, &TurnController::viewersChanged, this, &BoardScene::refresh);
    connect(&preferences, &Preferences::changed, this, &BoardScene::refresh);
    connect(&m_table, &PublicTable::movePlayed, this, [this] {
        if (m_point
            && geometry::squareUnder(*m_point) == m_table.moveAt(m_table.cursor() - 1).square) {
            m_justLaid = geometry::squareUnder(*m_point);
            refreshOverlay();
        }
        if (!m_table.position().hasDrawn())
            lightOwnLines(false);
        if (m_table.position().isOver())
            forgetPointing();
    });
    connect(&turn, &TurnController::adviceShown, this, &BoardScene::forgetPointing);
    connect(&m_table, &PublicTable::loaded, this, &BoardScene::forgetPointing);
    refresh();
}

void BoardScene::setTheme(const Theme &theme)
{
    m_windowsTheme = &theme;
    refresh();
}

void BoardScene::refreshTheme()
{
    const Theme &theme = m_turn.hasLargeBoard() ? m_windowsTheme->largePrint() : *m_windowsTheme;
    if (std::exchange(m_theme, &theme) == &theme)
        return;
    for (CachedItem *item : m_items)
        item->setTheme(theme);
    m_veil->setBrush(withAlpha(theme.isDark && !theme.isLargePrint ? theme.block : theme.tile,
                               theme.isLargePrint ? 0.72F : 0.55F));
    setSceneRect(theme.isLargePrint ? geometry::largePrintFrame : geometry::frame);
}

void BoardScene::lightOwnLines(bool isOn)
{
    if (std::exchange(m_lightsOwnLines, isOn) == isOn)
        return;
    refreshLighting();
    emit ownLinesSwitched(isOn);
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

void BoardScene::spotlight(Station station)
{
    m_spotlight = m_picture.colourAt(station) ? station : noStation;
    refreshLighting();
}

std::array<std::optional<Colour>, squareCount> BoardScene::lastTileMarks() const
{
    const Position &position = m_table.position();
    std::array<std::optional<Colour>, squareCount> marks{};
    if (!shows(settings::lastTiles) || position.isOver() || m_table.job())
        return marks;
    for (int index = m_table.cursor() - 1; index >= 0; --index) {
        const Position &before = m_table.positionBefore(index);
        if (position.tilesLaid() - before.tilesLaid() >= position.playerCount())
            break;
        if (!m_table.moveAt(index).isDraw)
            marks[m_table.moveAt(index).square] = position.seating().colourOf(before.turn());
    }
    return marks;
}

std::optional<int> BoardScene::forecastOf(Station station) const
{
    const Position &position = m_table.position();
    if (!showsForecast() || !position.runningLines().contains(station))
        return std::nullopt;
    return Forecast::worthOf(position, station);
}

void BoardScene::offerForecast()
{
    m_forecasts = true;
    refresh();
}

void BoardScene::refresh()
{
    refreshTheme();
    m_picture = BoardPicture::of(m_table.position(), m_table.movesOnBoard(), m_table.job(),
                                 m_table.opening());
    std::vector<GoalFlag> flags = flagsOf(m_picture);
    const bool areSights = !flags.empty() && flags.front().square;
    m_flags->setGoalFlags(flags, areSights ? Layer::Sight : Layer::Flag);
    m_picture.patterns = m_preferences.isOn(settings::patterns);
    const Board &board = m_picture.board;
    const auto marks = lastTileMarks();
    for (Square square = 0; square < squareCount; ++square) {
        const TileItem::Face face{board.tileAt(square), m_picture.turns[square], marks[square]};
        m_tiles[square]->setFace(board.occupied().contains(square) ? std::optional(face)
                                                                   : std::nullopt);
    }
    for (const Station station : allStations) {
        const std::optional<Colour> owner = m_picture.colourAt(station);
        m_stations[station]->setLine(owner, board.line(station),
                                     {false, forecastOf(station), m_picture.showsPoints()});
        m_lines[station]->setDrawing(owner ? LineDrawing::of(m_picture, station) : LineDrawing());
    }
    refreshOverlay();
}

void BoardScene::refreshOverlay()
{
    const Position &position = m_table.position();
    OverlayItem::Content overlay;
    overlay.cursor = m_cursor;
    overlay.showsEffects = shows(settings::moveEffects);
    if (shows(settings::legalSquares)) {
        overlay.legalSquares = m_turn.legalSquares();
        for (int turns = 0; m_turn.canRotate() && turns < sideCount; ++turns)
            overlay.legalAfterTurning |=
                position.legalSquares(m_turn.placementAt(0).tile, turns) - overlay.legalSquares;
    }
    if (m_point && shows(settings::lineHighlight))
        overlay.highlight = highlightAt(*m_point);
    const auto square = m_point ? geometry::squareUnder(*m_point) : std::nullopt;
    if (square && m_turn.canAct() && position.board().isFree(*square))
        overlay.preview = m_turn.placementAt(*square);
    overlay.proposed = m_turn.proposedSquare();
    if (overlay.proposed && !overlay.preview) {
        overlay.preview = m_turn.placementAt(*overlay.proposed);
        overlay.highlight.reset();
    }
    addAdvice(overlay);
    overlay.grades = m_turn.grades();
    if (const auto &played = m_turn.playedInstead();
        played && !played->isDraw && played->square != overlay.recommended)
        overlay.played = played;
    overlay.previewIsLegal = overlay.preview && !position.refusal(*overlay.preview);

    if (overlay.previewIsLegal && overlay.showsEffects && m_turn.canAct()
        && m_turn.reader().isChild() && !m_table.job())
        overlay.balance = balanceOf(position, *overlay.preview);
    const bool hasChanged = overlay != m_overlay->content();
    if (hasChanged)
        m_overlay->setContent(overlay);
    refreshLighting();
    if (hasChanged)
        emit pointingChanged();
}

void BoardScene::addAdvice(OverlayItem::Content &overlay) const
{
    const std::optional<Advice> &advice = m_turn.advice();
    const TurnController::Pointer &pointer = m_turn.pointer();
    std::optional<Move> shown = pointer.threat;
    if (advice && !advice->move.isDraw)
        shown = m_turn.canAct() ? m_turn.placementAt(advice->move.square) : advice->move;
    if (shown)
        overlay.recommended = shown->square;
    if (overlay.highlight || (overlay.preview && overlay.preview != shown))
        return;
    overlay.preview = shown;
    if (advice || shown || !pointer.lines.empty())
        overlay.named = advice ? advice->lines() : pointer.lines;
}

StationSet BoardScene::litLines() const
{
    const auto &highlight = overlay().highlight;
    const Station single = highlight ? highlight->station : m_spotlight;
    if (highlight || single != noStation)
        return StationSet(std::uint64_t{1} << single) & allStations;
    if (const Seat seat = m_turn.readersSeat(); m_lightsOwnLines && seat != nobody) {
        const Position &position = m_table.position();
        if (const std::optional<Job> &job = m_table.job())
            return job->goal.openLines(position.board());
        return stationsOf(seat, position.playerCount()) & position.runningLines();
    }
    return overlay().named.value_or(StationSet());
}

void BoardScene::refreshLighting()
{
    const StationSet lit = litLines();
    m_veil->setVisible(overlay().highlight || !lit.empty());
    // Advice names a square, which poor eyes must still be able to find.
    m_veil->setOpacity(m_turn.hasLargeBoard() && m_turn.advice() ? 0.4 : 1);
    for (const Station station : allStations) {
        m_stations[station]->setLit(lit.contains(station));
        m_lines[station]->setLit(lit.contains(station));
    }
}

std::optional<OverlayItem::Highlight> BoardScene::highlightAt(QPointF point) const
{
    const Board &board = m_table.position().board();
    if (const std::optional<Gate> gate = geometry::trackUnder(board, point)) {
        // The tile just laid is still under the pointer, and dimming the board would hide the move.
        if (squareOf(*gate) == m_justLaid)
            return std::nullopt;
        const Route route = routeThrough(board, *gate);
        return OverlayItem::Highlight{route, stationAt(route.front())};
    }
    const Station station = geometry::stationUnder(point);
    if (station == noStation)
        return std::nullopt;
    // At a flag, the track that arrives there is the one to find.
    const Gate departure = departureOf(station);
    const auto isPointedAt = [point](const GoalFlag &flag) {
        return !flag.square && areaOf(flag).contains(point);
    };
    for (Side entry = 0;
         entry < sideCount && std::ranges::any_of(m_flags->goalFlags(), isPointedAt); ++entry) {
        const Square square = squareOf(departure);
        if (board.occupied().contains(square)
            && board.tileAt(square).exit(entry) == sideOf(departure)) {
            const Route route = routeThrough(board, gateOf(square, entry));
            return OverlayItem::Highlight{route, stationAt(route.front())};
        }
    }
    return OverlayItem::Highlight{routeFrom(board, departure), station};
}

QString BoardScene::pointedDescription() const
{
    const Position &position = m_table.position();
    const Narrator narrator(m_table.players());
    if (const auto &highlight = overlay().highlight) {
        if (highlight->station == noStation)
            return narrator.track(position, highlight->route.front());
        const QString line = narrator.line(position, highlight->station);
        return forecastOf(highlight->station)
                   ? line + u' ' + Forecast::worthSentence(position, highlight->station)
                   : line;
    }
    const auto refusal = overlay().preview ? position.refusal(*overlay().preview) : std::nullopt;
    return refusal ? RefusalText::of(*refusal) : QString();
}

std::optional<std::vector<LineChange>> BoardScene::previewedChanges() const
{
    const std::optional<Move> &preview = overlay().preview;
    // Others may hear of a move before the scene does.
    if (!preview || !overlay().showsEffects || m_table.position().refusal(*preview))
        return std::nullopt;
    return lineChanges(m_table.position(), *preview);
}

} // namespace metro

#include "moc_board_scene.cpp"
