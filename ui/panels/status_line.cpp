#include "ui/panels/status_line.h"

#include "core/text/advice_text.h"
#include "core/text/refusal_text.h"
#include "ui/common/widgets.h"

namespace metro {

StatusLine::StatusLine(BoardView &board, QWidget *parent)
    : QLabel(parent)
    , m_board(board)
    , m_turn(board.turn())
    , m_table(board.turn().table())
    , m_announcer(new TableAnnouncer(board, this))
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    connect(&m_turn, &TurnController::changed, this, &StatusLine::refresh);
    connect(&board.boardScene(), &BoardScene::pointingChanged, this, &StatusLine::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void StatusLine::setQuiet(bool quiet)
{
    m_quiet = quiet;
    m_announcer->setQuiet(quiet);
    refresh();
}

QString StatusLine::lastMoves(Telling tell) const
{
    // A computer's answer comes within a second, so the move before it is told as well.
    const Narrator narrator(m_table.players());
    QStringList parts;
    for (int index = m_table.cursor() - 1; index >= 0 && parts.size() < 2; --index) {
        const Position &before = m_table.positionBefore(index);
        if (parts.isEmpty() || !m_table.moveAt(index).isDraw)
            parts.prepend((narrator.*tell)(before, m_table.moveAt(index)));
        if (m_table.people().contains(before.turn()) || m_table.people().empty())
            break;
    }
    return parts.join(tell == &Narrator::shortMove ? u'\n' : u' ');
}

bool StatusLine::fits(const QString &message) const
{
    return fontMetrics().boundingRect(rect(), Qt::TextWordWrap, message).height() <= height();
}

void StatusLine::resizeEvent(QResizeEvent *event)
{
    QLabel::resizeEvent(event);
    refresh();
}

QString StatusLine::adviceText() const
{
    const std::optional<Advice> &advice = m_turn.advice();
    return advice && !m_quiet ? tr("Hint: %1").arg(AdviceText(m_table.players()).advice(*advice))
                              : QString();
}

void StatusLine::refresh()
{
    const std::optional<Refusal> refusal = m_turn.refusal();
    QString message =
        refusal ? RefusalText::of(*refusal) : m_board.boardScene().pointedDescription();
    const bool isAdvice = message.isEmpty() && m_turn.advice();
    if (message.isEmpty() && !m_quiet) {
        message = isAdvice ? adviceText() : lastMoves(&Narrator::fullMove);
        if (!isAdvice && !fits(message))
            message = lastMoves(&Narrator::shortMove);
    }
    QFont emphasis;
    emphasis.setBold(refusal || isAdvice);
    setFont(emphasis);
    setAccessibleName(message);
    // Four lines of four long names can outgrow any space. The board's labels say it all too.
    for (qsizetype end = message.size(); !fits(message) && end > 0;) {
        end = message.lastIndexOf(u' ', end - 1);
        message = message.left(std::max<qsizetype>(end, 0)) + u'…';
    }
    setText(message);
}

} // namespace metro
