#include "ui/panels/result_panel.h"

#include "core/text/highlights.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"

#include <QAction>
#include <QLabel>
#include <QVBoxLayout>

namespace metro {

ResultPanel::ResultPanel(TableWidget &table, const Actions &actions, QWidget *parent)
    : Card(parent)
    , m_table(table.board().turn().table())
    , m_animator(table.animator())
{
    m_title->setObjectName("resultTitle");
    m_highlights->setObjectName("highlights");
    m_highlights->setTextInteractionFlags(Qt::TextSelectableByKeyboard);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_title);
    layout->addWidget(m_highlights, 1);
    for (const auto &pair : {std::array{m_playAgain, m_review}, {m_sameDeal, m_print}}) {
        auto *row = new WrappingRow;
        layout->addLayout(row);
        for (QPushButton *button : pair)
            row->add(button, 1);
    }
    layout->addWidget(m_skip, 0, Qt::AlignRight);

    connect(m_playAgain, &QPushButton::clicked, actions.playAgain, &QAction::trigger);
    connect(m_review, &QPushButton::clicked, actions.review, &QAction::trigger);
    connect(m_sameDeal, &QPushButton::clicked, actions.sameDeal, &QAction::trigger);
    connect(m_print, &QPushButton::clicked, actions.print, &QAction::trigger);
    connect(m_skip, &QPushButton::clicked, &table.animator(), &MoveAnimator::skipCelebration);
    connect(m_skip, &QPushButton::clicked, &table.board(), qOverload<>(&QWidget::setFocus));
    connect(&m_table, &PublicTable::positionChanged, this, &ResultPanel::refresh);
    connect(&m_table, &PublicTable::playersChanged, this, &ResultPanel::refresh);
    connect(&m_animator, &MoveAnimator::celebrationChanged, this, &ResultPanel::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void ResultPanel::setFootnote(const QString &text)
{
    if (std::exchange(m_footnote, text) == text)
        return;
    refresh();
    speak(this, text);
}

void ResultPanel::setInSeries(bool isInSeries)
{
    if (std::exchange(m_isInSeries, isInSeries) != isInSeries)
        refresh();
}

void ResultPanel::refresh()
{
    if (!m_table.isOver()) {
        // The last result may name somebody who has been erased since.
        m_title->clear();
        m_highlights->clear();
        return;
    }
    std::vector<Position> history;
    history.reserve(m_table.cursor() + 1);
    for (int index = 0; index < m_table.cursor(); ++index)
        history.push_back(m_table.positionBefore(index));
    history.push_back(m_table.position());
    const Highlights highlights(m_table.players(), std::move(history));

    const bool isLap = m_animator.isCelebrating();
    m_title->setText(
        isLap ? tr("Lap of honour")
              : Narrator(m_table.players()).headline(m_table.position(), m_table.resigned()));
    // The highlights speak of a winning margin, which a resigned game does not have.
    const QStringList sentences =
        m_table.resigned() == nobody ? highlights.sentences() : QStringList();
    m_highlights->setText(isLap ? highlights.longestLine()
                                : (sentences.join(u'\n') + u'\n' + m_footnote).trimmed());
    m_skip->setText(tr("Skip"));
    // A new text takes the shortcut away.
    m_skip->setShortcut(Qt::Key_Escape);
    m_skip->setVisible(isLap);
    m_playAgain->setText(m_isInSeries ? tr("To the standings") : tr("Play again"));
    m_review->setText(tr("Review the game"));
    m_sameDeal->setText(tr("Rematch, same deal"));
    m_print->setText(tr("Print the scores"));
    for (QPushButton *button : {m_playAgain, m_review, m_sameDeal, m_print})
        button->setVisible(!isLap);
    m_sameDeal->setEnabled(!m_isInSeries);
}

} // namespace metro
