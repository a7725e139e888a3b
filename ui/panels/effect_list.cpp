#include "ui/panels/effect_list.h"

#include "core/game/refusal_text.h"
#include "core/text/languages.h"
#include "core/text/table_text.h"
#include "ui/common/emblem.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"

#include <QPainter>

namespace metro {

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

void EffectList::refresh()
{
    const InLanguage theirs(m_turn.reader().language);
    const Position &position = m_turn.table().position();
    const BoardScene &scene = m_board.boardScene();
    const std::optional<Refusal> refusal = m_turn.refusal();
    QString words = refusal ? RefusalText::of(*refusal) : scene.pointedDescription();

    std::vector<Row> rows;
    if (const auto changes = scene.previewedChanges(); changes && words.isEmpty()) {
        const TableText text(m_turn.table().players());
        QStringList sentences;
        for (const LineChange &change : *changes) {
            rows.push_back({position.seating().colourOf(change.owner),
                            text.lineName(change, position.turn()), TableText::outcome(change)});
            sentences << rows.back().line + u' ' + rows.back().outcome;
        }
        words = rows.empty() ? tr("Here the tile touches nobody’s line.") : sentences.join(u'\n');
    }
    m_isPointing = !words.isEmpty();
    if (!m_isPointing && m_turn.canAct() && scene.overlay().showsEffects) {
        words = tr("Point at a square to see what your tile would do there.");
        if (m_turn.canDraw())
            words += u'\n' + tr("If you draw, you lay the new tile and keep your own.");
    }

    if (std::exchange(m_rows, rows) == rows && words == accessibleName())
        return;
    nameAloud(this, words);
    update();
    emit changed();
}

void EffectList::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    const qreal scale = m_turn.reader().hasLargeText ? 1.4 : 1;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_rows.empty()) {
        drawFittedText(painter, rect(), accessibleName(),
                       {drawingFont(qRound(scale * fontInfo().pixelSize()), QFont::Normal),
                        m_isPointing ? theme.text : theme.mutedText, Qt::AlignHCenter});
        return;
    }

    const auto count = static_cast<qreal>(m_rows.size());
    QRectF rect(0, 0, width(), std::min(1.5 * scale * line, height() / count));
    rect.moveTop((height() - count * rect.height()) / 2);
    const int size = qRound(std::min(scale, 1.1 * rect.height() / line) * fontInfo().pixelSize());
    for (const Row &row : m_rows) {
        paintRow(painter, rect, row, size);
        rect.translate(0, rect.height());
    }
}

void EffectList::paintRow(QPainter &painter, const QRectF &rect, const Row &row, int size) const
{
    const Theme &theme = Theme::current();
    const qreal emblem = 1.4 * size;
    const auto widthOf = [](const QString &text, const QFont &font) {
        return QFontMetricsF(font).horizontalAdvance(text);
    };
    paintEmblem(painter, theme, row.colour, {rect.left() + 0.5 * size, rect.center().y()},
                0.4 * size);

    // A long row gets smaller type first, and only then a shortened name.
    const qreal room = rect.width() - emblem - size / 2.0;
    const qreal needed = widthOf(row.line, drawingFont(size))
                         + widthOf(row.outcome, drawingFont(size, QFont::Normal));
    size = std::min(size, std::max(qFloor(size * room / needed), fontInfo().pixelSize() * 4 / 5));
    painter.setPen(theme.text);
    painter.setFont(drawingFont(size, QFont::Normal));
    painter.drawText(rect, Qt::AlignRight | Qt::AlignVCenter, row.outcome);
    const qreal rest = room - widthOf(row.outcome, painter.font());
    painter.setFont(drawingFont(size));
    painter.drawText(rect.adjusted(emblem, 0, 0, 0), Qt::AlignVCenter,
                     QFontMetricsF(painter.font()).elidedText(row.line, Qt::ElideMiddle, rest + 1));
}

} // namespace metro
