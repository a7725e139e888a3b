#include "ui/panels/recent_moves.h"

#include "ui/common/emblem.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"

#include <QAbstractButton>
#include <QEvent>
#include <QGridLayout>
#include <QPainter>
#include <QPointer>

namespace metro {

class RecentMoves::RowButton : public QAbstractButton
{
public:
    RowButton(BoardScene &scene, const PublicTable &table)
        : m_scene(&scene)
        , m_table(table)
    {
        setObjectName("recentMove");
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        // A press lights the line too, because a finger cannot hover.
        connect(this, &QAbstractButton::pressed, this, [this] { light(true); });
    }

    void setRow(const std::optional<Story::Row> &row)
    {
        light(false);
        setVisible(row.has_value());
        m_row = row.value_or(Story::Row());
        const QString sentence =
            row ? Story::sentence(Narrator(m_table.players()), *row) : QString();
        nameAloud(this, sentence);
        setToolTip(plainToolTip(sentence));
        update();
    }

protected:
    bool event(QEvent *event) override
    {
        const QEvent::Type type = event->type();
        if (type == QEvent::Enter || type == QEvent::FocusIn)
            light(true);
        else if (type == QEvent::Leave || type == QEvent::FocusOut || type == QEvent::Hide)
            light(false);
        return QAbstractButton::event(event);
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const qreal line = fontMetrics().height();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_isLighting || hasFocus()) {
            painter.setPen(hasFocus() ? QPen(theme.brass) : QPen(Qt::NoPen));
            painter.setBrush(theme.frame);
            painter.drawRoundedRect(rect(), line / 4, line / 4);
        }
        // The emblem takes the night theme's light edges, because the ground is dark in every
        // theme.
        paintEmblem(painter, Theme::night(), m_table.position().seating().colourOf(m_row.mover),
                    {0.7 * line, height() / 2.0}, 0.27 * line);
        const QRect words = rect().adjusted(qRound(1.4 * line), 0, 0, 0);
        const bool fits = fontMetrics().horizontalAdvance(accessibleName()) <= words.width();
        painter.setPen(theme.onFrame);
        painter.drawText(words, Qt::AlignVCenter, fits ? accessibleName() : Story::brief(m_row));
    }

private:
    void light(bool isOn)
    {
        if (std::exchange(m_isLighting, isOn) != isOn && m_scene)
            m_scene->spotlight(isOn && m_row.change ? m_row.change->station : noStation);
        update();
    }

    /// A guarded pointer, because the board is destroyed before this button.
    QPointer<BoardScene> m_scene;
    const PublicTable &m_table;
    Story::Row m_row;
    bool m_isLighting = false;
};

RecentMoves::RecentMoves(BoardView &board, QWidget *parent)
    : QWidget(parent)
    , m_table(board.turn().table())
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(0);
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        m_rows[index] = new RowButton(board.boardScene(), m_table);
        m_grid->addWidget(m_rows[index], index % rowsInColumn, index / rowsInColumn);
        m_grid->setRowStretch(index % rowsInColumn, 1);
    }
    connect(&m_table, &PublicTable::positionChanged, this, &RecentMoves::refresh);
    connect(&m_table, &PublicTable::playersChanged, this, &RecentMoves::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void RecentMoves::refresh()
{
    std::vector<Story::Placement> placements;
    for (int index = m_table.cursor() - 1;
         index >= 0 && std::ssize(placements) < m_table.position().playerCount() - 1; --index) {
        if (!m_table.moveAt(index).isDraw)
            placements.push_back({m_table.positionBefore(index), m_table.moveAt(index)});
    }
    const std::vector<Story::Row> rows = Story::rowsOf(placements, rowsInColumn);
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        m_rows[index]->setRow(index < rows.size() ? std::optional(rows[index]) : std::nullopt);
}

} // namespace metro
