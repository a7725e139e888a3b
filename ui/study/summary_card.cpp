#include "ui/study/summary_card.h"

#include "core/text/advice_text.h"
#include "core/text/habit_text.h"
#include "core/text/story_text.h"
#include "ui/board/grade_sign.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/theme.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace metro {

/// A move with its explanation. Tab puts it on the board as a click does.
class SummaryCard::MoveRow : public QAbstractButton
{
public:
    MoveRow()
    {
        setCursor(Qt::PointingHandCursor);
        m_title->setFont(boldFont());
        auto *layout = new QVBoxLayout(this);
        layout->setSpacing(0);
        for (QLabel *label : {m_title, m_text}) {
            label->setAttribute(Qt::WA_TransparentForMouseEvents);
            layout->addWidget(label);
        }
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    void display(Grade grade, const QString &title, const QString &text)
    {
        const int line = fontMetrics().height();
        layout()->setContentsMargins(2 * line, line / 3, line / 3, line / 3);
        m_grade = grade;
        m_title->setText(title);
        m_text->setText(text);
        nameAloud(this, title + QStringLiteral(". ") + text);
        update();
    }

    void setMarked(bool isMarked)
    {
        m_isMarked = isMarked;
        update();
    }

protected:
    void focusInEvent(QFocusEvent *event) override
    {
        QAbstractButton::focusInEvent(event);
        if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
            emit clicked();
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const qreal line = fontMetrics().height();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_isMarked ? QPen(theme.brass, 2)
                                  : QPen(withAlpha(theme.mutedText, 0.4F), 1));
        painter.setBrush(m_isMarked ? theme.activeRow : theme.field);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), line / 3, line / 3);
        paintGradeSign(painter, {line, height() / 2.0}, 0.6 * line, m_grade);
    }

private:
    QLabel *m_title = plainLabel();
    QLabel *m_text = plainLabel();
    Grade m_grade = Grade::Best;
    bool m_isMarked = false;
};

SummaryCard::SummaryCard(const Review &review, const SavedGame &game, QWidget *parent)
    : Card(parent)
    , m_review(review)
    , m_players(game.setup.players)
    , m_hinted(game.events.of(Event::Hint) | game.events.of(Event::OtherHelp))
{
    m_story->setObjectName("story");
    m_story->setFont(boldFont());
    m_tip->setObjectName("tip");
    m_tip->setFont(boldFont());
    m_tip->setMinimumWidth(1);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_story);
    layout->addWidget(m_heading);
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        layout->addWidget(m_rows[index] = new MoveRow);
        m_rows[index]->setObjectName(QStringLiteral("keyMove%1").arg(index + 1));
        connect(m_rows[index], &MoveRow::clicked, this,
                [this, index] { emit moveChosen(m_moves.at(index)); });
    }
    auto *advice = new WrappingRow;
    advice->add(m_tip, 1, 12);
    advice->add(m_lesson);
    layout->addLayout(advice);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_lesson, &QPushButton::clicked, this, [this] { emit lessonWanted(m_fault.value()); });
    followLanguageAndLook(this, [this] { refresh(); });
}

void SummaryCard::setReader(Seat reader)
{
    m_reader = reader;
    m_moves = m_mistakes = keyMistakesOf(m_review, reader);
    if (const std::optional<int> fine =
            m_hinted.contains(reader) ? std::nullopt : fineMoveOf(m_review, reader))
        m_moves.push_back(*fine);
    // The tip is about the worst mistake, like the note at the end of the game.
    m_fault = m_mistakes.empty() ? std::nullopt : faultOf(m_review.verdicts[m_mistakes[0]]).kind;
    refresh();
}

void SummaryCard::step(int direction)
{
    const auto marked = std::ranges::find(m_moves, m_marked);
    if (marked == m_moves.end())
        return;
    MoveRow *row = m_rows.at(std::clamp<std::ptrdiff_t>(marked - m_moves.begin() + direction, 0,
                                                        std::ssize(m_moves) - 1));
    row->setFocus();
    row->click();
}

void SummaryCard::mark(int move)
{
    m_marked = move;
    for (std::size_t index = 0; index < m_moves.size(); ++index)
        m_rows[index]->setMarked(m_moves[index] == move);
}

QString SummaryCard::spoken() const
{
    QStringList parts{m_story->text(), m_heading->text()};
    for (std::size_t index = 0; index < m_moves.size(); ++index)
        parts << m_rows[index]->accessibleName();
    return (parts << m_tip->text()).join(u' ');
}

void SummaryCard::refresh()
{
    m_story->setText(StoryText(m_review, m_players, m_reader).summary());
    m_heading->setText(m_mistakes.empty()
                           ? tr("No mistake here was plain to see.")
                           : tr("Of the mistakes that you could have seen, these cost most:"));
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        m_rows[index]->setVisible(index < m_moves.size());
        if (index >= m_moves.size())
            continue;
        const Verdict &verdict = m_review.verdicts[m_moves[index]];
        const QString title =
            index < m_mistakes.size()
                ? StoryText::heading(verdict)
                : tr("Move %1: %2 – Well found! Most players of this strength miss it")
                      .arg(QString::number(verdict.number()),
                           AdviceText::moveName(verdict.decision.move));
        m_rows[index]->display(verdict.grade(), title, AdviceText(m_players).explanation(verdict));
    }
    m_tip->setText(m_fault ? tr("For next time. %1").arg(HabitText::tip(*m_fault)) : QString());
    m_lesson->setText(tr("Take the lesson"));
    for (QWidget *part : QWidgetList{m_tip, m_lesson})
        part->setVisible(m_fault.has_value());
}

} // namespace metro

#include "moc_summary_card.cpp"
