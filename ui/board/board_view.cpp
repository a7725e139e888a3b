#include "ui/board/board_view.h"

#include "core/text/advice_text.h"
#include "core/text/languages.h"
#include "core/text/spoken_text.h"
#include "ui/board/accessible_board.h"
#include "ui/board/table_keys.h"
#include "ui/common/input_guard.h"
#include "ui/common/speech.h"

#include <QKeyEvent>
#include <QLoggingCategory>
#include <QShortcut>

namespace metro {

namespace {

Q_LOGGING_CATEGORY(boardLog, "metro.board", QtWarningMsg)

bool isTouch(const QMouseEvent &event)
{
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen;
}

} // namespace

BoardView::BoardView(TurnController &turn, const Preferences &preferences, QWidget *parent)
    : QGraphicsView(parent)
    , m_turn(turn)
    , m_scene(turn, preferences)
{
    AccessibleBoard::install();
    setScene(&m_scene);
    setFrameShape(NoFrame);
    // Qt copies pixmaps several times faster into one rectangle than into many.
    setViewportUpdateMode(BoundingRectViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(320, 320);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Window);
    setContextMenuPolicy(Qt::PreventContextMenu);
    addShortcuts();
    followPalette();
    connect(&m_scene, &QGraphicsScene::sceneRectChanged, this, &BoardView::fitScene);
    connect(&turn.table(), &PublicTable::positionChanged, this, [this] {
        m_tapped.reset();
        m_stops.clear();
        m_reason.clear();
    });
    connect(&turn, &TurnController::proposed, this, noteChangeOfMeaning);
    connect(&turn.table(), &PublicTable::movePlayed, this, noteChangeOfMeaning);
    connect(&turn.table(), &PublicTable::loaded, this, noteChangeOfMeaning);
    connect(&turn, &TurnController::revealed, this, noteChangeOfMeaning);
}

QRect BoardView::rectOf(Square square) const
{
    return mapFromScene(geometry::rectOf(square)).boundingRect();
}

void BoardView::followPalette()
{
    m_scene.setTheme(Theme::current());
}

void BoardView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::LanguageChange)
        followPalette();
    QGraphicsView::changeEvent(event);
}

void BoardView::resizeEvent(QResizeEvent *event)
{
    fitScene();
    QGraphicsView::resizeEvent(event);
}

void BoardView::fitScene()
{
    // The board is one pixel smaller than the view, or rounding would leave something to scroll.
    const qreal scale =
        (std::min(viewport()->width(), viewport()->height()) - 1) / m_scene.sceneRect().width();
    setTransform(QTransform::fromScale(scale, scale));
}

void BoardView::paintEvent(QPaintEvent *event)
{
    QGraphicsView::paintEvent(event);
    qCDebug(boardLog) << "shown move" << m_turn.table().cursor();
}

bool BoardView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave && !m_tapped && !m_scene.overlay().cursor)
        m_scene.pointAt(std::nullopt);
    return QGraphicsView::viewportEvent(event);
}

void BoardView::pointAt(QPoint position)
{
    m_scene.showCursor(std::nullopt);
    m_scene.pointAt(mapToScene(position));
}

void BoardView::activate(Square square)
{
    if (m_turn.isConcealed())
        m_turn.reveal();
    else
        m_turn.lay(square);
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    pointAt(event->pos());
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    pointAt(event->pos());
    if (event->button() == Qt::RightButton)
        m_turn.rotate();
    const std::optional<Square> square = geometry::squareUnder(mapToScene(event->pos()));
    if (event->button() != Qt::LeftButton || !square)
        return;
    m_cursor = *square;
    // A child's first tap previews anyway.
    const bool onlyPreviews =
        isTouch(*event) && !m_turn.reader().isChild() && std::exchange(m_tapped, square) != square;
    if (!onlyPreviews)
        activate(*square);
}

void BoardView::mouseDoubleClickEvent(QMouseEvent *event)
{
    // A second tap lays the tile and a second right click turns it again. Any other double click
    // counts as one click.
    if (isTouch(*event) || event->button() == Qt::RightButton)
        mousePressEvent(event);
}

void BoardView::wheelEvent(QWheelEvent *event)
{
    if (const int notches = m_wheel.add(*event); notches != 0)
        m_turn.rotate(notches);
}

void BoardView::dragTo(QPoint globalPosition)
{
    pointAt(mapFromGlobal(globalPosition));
}

void BoardView::dropAt(QPoint globalPosition)
{
    if (const auto square = geometry::squareUnder(mapToScene(mapFromGlobal(globalPosition))))
        m_turn.lay(*square);
}

SpokenText BoardView::wordsFor(Seat you) const
{
    return SpokenText(m_turn.table().players(), you, m_speaksColours, m_turn.table().job());
}

QString BoardView::describe(Square square) const
{
    const InLanguage theirs(m_turn.reader().language);
    const Position &position = m_turn.table().position();
    const bool isFree = position.board().isFree(square);
    const SpokenText words = wordsFor(m_turn.readersSeat());
    QString text = m_turn.canAct() && isFree ? words.placement(position, m_turn.placementAt(square))
                                             : words.square(position, square);
    if (const QString flag = words.flagAt(square); !flag.isEmpty())
        text += u' ' + flag;
    if (const std::optional<Grade> grade = m_turn.grades()[square])
        text += u' ' + AdviceText::gradeName(*grade) + u'.';
    return square == m_cursor && !m_reason.isEmpty() ? m_reason + u' ' + text : text;
}

void BoardView::moveCursorTo(Square square, const QString &reason)
{
    m_reason = reason;
    m_cursor = square;
    m_scene.showCursor(square);
    m_scene.pointAt(geometry::rectOf(square).center());
    // A screen reader ignores a focus event for the square that it is already on, so that square is
    // spoken instead.
    if (std::exchange(m_readSquare, square) == square)
        speak(this, describe(square));
    else
        AccessibleBoard::notifyCursorMoved(*this);
}

void BoardView::focusOutEvent(QFocusEvent *event)
{
    m_readSquare.reset();
    m_turn.endPeek();
    QGraphicsView::focusOutEvent(event);
}

void BoardView::stepCursor(Side towards)
{
    const int row = rowOf(m_cursor) + qRound(geometry::outward(towards).y());
    const int column = columnOf(m_cursor) + qRound(geometry::outward(towards).x());
    const bool moves = m_scene.overlay().cursor && isOnBoard(row, column);
    moveCursorTo(moves ? squareAt(row, column) : m_cursor);
}

void BoardView::jumpToLegalSquare(int direction)
{
    const InLanguage theirs(m_turn.reader().language);
    const SquareSet legal = m_turn.legalSquares();
    for (int step = m_scene.overlay().cursor ? 1 : 0; step <= squareCount; ++step) {
        const Square square = (m_cursor + step * direction + squareCount) % squareCount;
        if (legal.contains(square)) {
            moveCursorTo(square);
            return;
        }
    }
    if (m_turn.isConcealed())
        speak(this, SpokenText::faceDown());
    else if (m_turn.canAct())
        speak(this, SpokenText::noLegalSquare());
}

void BoardView::stepThroughLines(int direction)
{
    const InLanguage theirs(m_turn.reader().language);
    if (m_steppedLine == noStation && direction < 0)
        m_steppedLine = 1;
    m_steppedLine = (m_steppedLine + direction + stationCount - 1) % stationCount + 1;
    m_scene.showCursor(std::nullopt);
    m_scene.pointAt(geometry::signCentre(m_steppedLine));
    speak(this, Narrator(m_turn.table().players()).line(m_turn.table().position(), m_steppedLine));
}

int BoardView::nextOf(const std::vector<int> &stops, int direction)
{
    const auto count = static_cast<int>(stops.size());
    if (std::exchange(m_stops, stops) != stops)
        m_stop = direction > 0 ? -1 : 0;
    m_stop = (m_stop + direction + count) % count;
    return stops[m_stop];
}

void BoardView::jumpToLineHead(bool isOwn, int direction)
{
    const InLanguage theirs(m_turn.reader().language);
    const Position &position = m_turn.table().position();
    const Seating &seating = position.seating();
    const Seat you = m_turn.readersSeat() == nobody ? position.turn() : m_turn.readersSeat();
    std::vector<Station> lines = runningLinesByLength(
        position,
        isOwn ? SeatSet(1U << you) : seating.seats() - seating.membersOf(seating.teamOf(you)));
    // A crew's own lines are those that can still change the value of its job.
    if (const std::optional<Job> &job = m_turn.table().job()) {
        lines = runningLinesByLength(position, seating.seats());
        std::erase_if(lines, [&](Station line) {
            return job->goal.openLines(position.board()).contains(line) != isOwn;
        });
    }
    if (lines.empty()) {
        speak(this, SpokenText::noRunningLine());
        return;
    }
    const Station line = nextOf(lines, direction);
    // Without a tile to lay, the square itself names the lines that wait there.
    moveCursorTo(squareOf(position.board().endOf(departureOf(line))),
                 m_turn.canAct() ? wordsFor(you).runningLine(position, line) : QString());
}

void BoardView::jumpToChange(int direction)
{
    const InLanguage theirs(m_turn.reader().language);
    if (m_turn.legalSquares().empty()) {
        // jumpToLegalSquare() tells the listener why there is no square.
        jumpToLegalSquare(direction);
        return;
    }
    const Position &position = m_turn.table().position();
    std::vector<Square> squares =
        squaresByChange(position, m_turn.placementAt(0).tile, m_turn.turns());
    if (const std::optional<Job> &job = m_turn.table().job())
        std::erase_if(squares, [&](Square square) {
            return JobText(*job).changesBy(position, m_turn.placementAt(square)).empty();
        });
    if (squares.empty())
        speak(this, SpokenText::changesNothing());
    else
        moveCursorTo(nextOf(squares, direction));
}

void BoardView::confirm()
{
    const std::optional<Square> cursor = m_scene.overlay().cursor;
    const std::optional<Advice> advice = m_turn.advice();
    if (m_turn.table().isOver()) {
        emit nextWanted();
        noteChangeOfMeaning();
    } else if (m_turn.isConcealed()) {
        const InLanguage theirs(m_turn.reader().language);
        speak(this, SpokenText::faceDown());
    } else if (cursor) {
        m_turn.lay(*cursor);
    } else if (!advice) {
        // A tile is never laid on a square that the player has not seen marked.
        moveCursorTo(m_cursor);
        noteChangeOfMeaning();
    } else if (advice->move.isDraw) {
        m_turn.draw();
    } else {
        m_turn.lay(advice->move.square);
    }
}

void BoardView::addShortcuts()
{
    for (const TableKey &row : tableKeys()) {
        for (int which = 0; row.kind == TableKey::Kind::Shortcut && which < row.keys.size();
             ++which) {
            auto *shortcut = new QShortcut(row.keys[which], this, this,
                                           [this, &row, which] { row.run(*this, which); });
            shortcut->setAutoRepeat(false);
        }
    }
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    const QKeySequence pressed(QKeyCombination(event->modifiers() & ~Qt::KeypadModifier,
                                               static_cast<Qt::Key>(event->key())));
    for (const TableKey &row : tableKeys()) {
        const auto which = static_cast<int>(row.keys.indexOf(pressed));
        if (which < 0 || row.kind == TableKey::Kind::Shortcut)
            continue;
        if (row.kind == TableKey::Kind::Step || !event->isAutoRepeat())
            row.run(*this, which);
        return;
    }
    if (event->key() == Qt::Key_Escape && m_scene.overlay().highlight)
        m_scene.pointAt(std::nullopt);
    else if (event->key() == Qt::Key_Escape && m_scene.lightsOwnLines())
        m_scene.lightOwnLines(false);
    else
        event->ignore();
}

void BoardView::keyReleaseEvent(QKeyEvent *event)
{
    // On a layout without Latin letters, only presses are translated to Latin keys, so releasing
    // any foreign letter ends the peek.
    const bool isForeign = QChar::script(event->key()) > QChar::Script_Latin;
    const auto isLetGo = [&](const TableKey &row) {
        return row.kind == TableKey::Kind::Held && row.keys.contains(QKeySequence(event->key()));
    };
    if (!event->isAutoRepeat() && (isForeign || std::ranges::any_of(tableKeys(), isLetGo)))
        m_turn.endPeek();
    event->ignore();
}

} // namespace metro

#include "moc_board_view.cpp"
