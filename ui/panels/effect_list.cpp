#include "ui/panels/effect_list.h"

#include "core/game/refusal_text.h"
#include "core/text/languages.h"
#include "core/text/table_text.h"
#include "ui/board/balance_painter.h"
#include "ui/common/emblem.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"

#include <QPainter>

namespace metro {

namespace {

qreal widthOfRow(const QString &line, const QString &outcome, int size)
{
    return 2 * size + QFontMetricsF(drawingFont(size)).horizontalAdvance(line)
           + QFontMetricsF(drawingFont(size, QFont::Normal)).horizontalAdvance(outcome);
}

} // namespace

EffectList::EffectList(BoardView &board, QWidget *parent)
    : QWidget(parent)
    , m_board(board)
    , m_turn(board.turn())
{
    setObjectName("effects");
    connect(&m_turn, &TurnController::changed, this, &EffectList::refresh);
    connect(&m_turn, &TurnController::viewersChanged, this, &EffectList::refresh);
    connect(&board.boardScene(), &BoardScene::pointingChanged, this, &EffectList::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void EffectList::setIdleText(const QString &text)
{
    if (std::exchange(m_idleText, text) != text)
        refresh();
}

std::vector<EffectList::Row> EffectList::rowsFor(const Move &move) const
{
    const Position &position = m_turn.table().position();
    const std::optional<Job> &job = m_turn.table().job();
    const BoardPicture &before = m_board.boardScene().picture();
    BoardPicture after = before;
    after.board.lay(move.square, move.laidTile());
    std::vector<Row> rows;
    for (const LineChange &change :
         job ? JobText(*job).changesBy(position, move) : lineChanges(position, move)) {
        const Colour colour =
            after.colourAt(change.station)
                .value_or(before.colourAt(change.station).value_or(Colour::Yellow));
        const QString station = Narrator::stationName(change.station);
        const QString outcome =
            job ? JobText(*job).outcome(position, move, change) : TableText::outcome(change);
        const QString line =
            job ? station : TableText(m_turn.table().players()).lineName(change, position.turn());
        rows.push_back(
            {colour, line, outcome, station,
             outcome == TableText::outcome(change) ? TableText::shortOutcome(change) : outcome});
    }
    return rows;
}

void EffectList::refresh()
{
    const InLanguage theirs(m_turn.reader().language);
    const BoardScene &scene = m_board.boardScene();
    const std::optional<Refusal> refusal = m_turn.refusal();
    QString words = refusal ? RefusalText::of(*refusal) : scene.pointedDescription();

    if (refusal == Refusal::ShortLine && m_turn.table().job())
        words += u' ' + tr("That also holds for a dark station.");
    std::vector<Row> rows;
    if (scene.previewedChanges() && words.isEmpty()) {
        rows = rowsFor(scene.overlay().preview.value());
        QStringList sentences;
        for (const Row &row : rows)
            sentences << row.line + u' ' + row.outcome;
        words = sentences.join(u'\n');
        if (rows.empty())
            words = m_turn.table().job() ? tr("Here the tile changes no line that matters.")
                                         : tr("Here the tile touches nobody’s line.");
    }
    m_isPointing = !words.isEmpty();
    if (!m_isPointing && !m_idleText.isEmpty()) {
        words = m_idleText;
    } else if (!m_isPointing && m_turn.canAct() && scene.overlay().showsEffects) {
        words = tr("Point at a square to see what your tile would do there.");
        if (m_turn.canDraw())
            words += u'\n' + tr("If you draw, you lay the new tile and keep your own.");
    }

    if (m_turn.reader().isChild()) {
        rows.clear();
        words.clear();
        m_isPointing = scene.overlay().balance.has_value();
    }
    const bool hasSameSigns =
        std::exchange(m_balance, scene.overlay().balance) == scene.overlay().balance;
    if (std::exchange(m_rows, rows) == rows && hasSameSigns && words == accessibleName())
        return;
    nameAloud(this, words);
    update();
    emit changed();
}

void EffectList::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    const qreal scale = m_turn.reader().textScale();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_balance) {
        paintBalance(painter, QRectF(rect()).adjusted(0, line / 4, 0, 0), *m_balance);
        return;
    }
    if (m_rows.empty()) {
        drawFittedText(painter, rect(), accessibleName(),
                       {drawingFont(qRound(scale * fontInfo().pixelSize()), QFont::Normal),
                        m_isPointing || !m_idleText.isEmpty() ? theme.text : theme.mutedText,
                        Qt::AlignHCenter});
        return;
    }

    const auto count = static_cast<qreal>(m_rows.size());
    QRectF rect(0, 0, width(), std::min(1.5 * scale * line, height() / count));
    rect.moveTop((height() - count * rect.height()) / 2);
    const int size = qRound(std::min(scale, 1.1 * rect.height() / line) * fontInfo().pixelSize());
    const bool isShort = std::ranges::any_of(m_rows, [&](const Row &row) {
        return widthOfRow(row.line, row.outcome, size * 5 / 6) > width();
    });
    for (const Row &row : m_rows) {
        paintRow(painter, rect, row, size, isShort);
        rect.translate(0, rect.height());
    }
}

void EffectList::paintRow(QPainter &painter, const QRectF &rect, const Row &row, int size,
                          bool isShort)
{
    const Theme &theme = Theme::current();
    const QString &line = isShort ? row.shortLine : row.line;
    const QString &outcome = isShort ? row.shortOutcome : row.outcome;
    size = std::min(size, qFloor(size * rect.width() / widthOfRow(line, outcome, size)));
    paintEmblem(painter, theme, row.colour, {rect.left() + 0.5 * size, rect.center().y()},
                0.4 * size);
    constexpr int inOneLine = Qt::AlignVCenter | Qt::TextDontClip;
    painter.setPen(theme.text);
    painter.setFont(drawingFont(size, QFont::Normal));
    painter.drawText(rect, inOneLine | Qt::AlignRight, outcome);
    painter.setFont(drawingFont(size));
    painter.drawText(rect.adjusted(1.4 * size, 0, 0, 0), inOneLine, line);
}

} // namespace metro

#include "moc_effect_list.cpp"
