#include "ui/study/all_moves_card.h"

#include "core/text/story_text.h"
#include "ui/common/fitted_label.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>

namespace metro {

namespace {

/// Its size never depends on its text, so that the buttons stay under the pointer.
QLabel *steadyLabel(const char *name, qreal lines)
{
    auto *label = new FittedLabel(FittedLabel::Face::Text, lines);
    label->setObjectName(name);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

} // namespace

AllMovesCard::AllMovesCard(const Review &review, TurnController &turn, QWidget *parent)
    : Card(parent)
    , m_review(review)
    , m_players(turn.table().players())
    , m_graphTitle(steadyLabel("graphTitle", 1))
    , m_odds(steadyLabel("odds", 2.2))
    , m_move(steadyLabel("verdict", 1.2))
    , m_verdictView(new VerdictView(turn))
{
    auto *heading = new WrappingRow;
    heading->setSpacing(3);
    heading->add(m_graphTitle, 1, 12);
    for (std::size_t index = 0; index < m_turningButtons.size(); ++index) {
        heading->addWidget(m_turningButtons[index] = panelButton("turningPoint"));
        connect(m_turningButtons[index], &QPushButton::clicked, this,
                [this, index] { m_graph->setValue(m_turningPoints.at(index).move); });
    }
    auto *buttons = new WrappingRow;
    buttons->setSpacing(3);
    for (QPushButton *button : {m_previous, m_next, m_nextMistake, m_try, m_playOut})
        buttons->add(button, button == m_previous || button == m_next ? 0 : 1);
    m_previous->setText(QStringLiteral("‹"));
    m_next->setText(QStringLiteral("›"));
    m_move->setFont(boldFont());

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(2);
    layout->addLayout(heading);
    for (QWidget *part : QWidgetList{m_graph, m_odds, m_move, m_verdictView})
        layout->addWidget(part);
    layout->addLayout(buttons);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(m_graph, &QAbstractSlider::valueChanged, this, &AllMovesCard::moveChosen);
    connect(m_previous, &QPushButton::clicked, this,
            [this] { m_graph->setValue(m_graph->value() - 1); });
    connect(m_next, &QPushButton::clicked, this,
            [this] { m_graph->setValue(m_graph->value() + 1); });
    connect(m_nextMistake, &QPushButton::clicked, this,
            [this] { m_graph->setValue(nextMistake().value_or(m_graph->value())); });
    connect(m_try, &QPushButton::clicked, this, &AllMovesCard::tryWanted);
    connect(m_playOut, &QPushButton::clicked, this,
            [this] { emit sequelWanted(m_verdictView->picked()); });
    followLanguageAndLook(this, [this] { refresh(); });
}

void AllMovesCard::setReader(Seat reader, const std::vector<int> &mistakes)
{
    m_reader = reader;
    m_turningPoints = turningPointsOf(m_review, m_review.end().seating().teamOf(reader));
    m_graph->setReview(m_review, reader, mistakes);
    refresh();
}

void AllMovesCard::display(int move, bool mayTry)
{
    if (m_graph->value() != move) {
        const QSignalBlocker chosenElsewhere(m_graph);
        m_graph->setValue(move);
    }
    m_verdictView->setVerdict(m_review.verdicts[move]);
    m_try->setEnabled(mayTry);
    refresh();
    for (const QString &text : {m_move->text(), m_verdictView->explanation(), m_odds->text()})
        speak(this, text);
}

std::optional<int> AllMovesCard::nextMistake() const
{
    const auto count = static_cast<int>(m_review.verdicts.size());
    // Somebody who made no mistake is shown their small slips.
    for (const Grade least : {Grade::Mistake, Grade::Inaccuracy}) {
        for (int step = 1; step <= count; ++step) {
            const int index = (m_graph->value() + step) % count;
            if (m_review.verdicts[index].grade() >= least
                && m_review.verdicts[index].seat() == m_reader)
                return index;
        }
    }
    return std::nullopt;
}

void AllMovesCard::refresh()
{
    const StoryText story(m_review, m_players, m_reader);
    const int move = m_graph->value();
    m_graphTitle->setText(m_turningPoints.empty()
                              ? tr("Chance of winning")
                              : tr("Chance of winning, and its turning points:"));
    m_odds->setText(story.odds(move));
    for (std::size_t index = 0; index < m_turningButtons.size(); ++index) {
        m_turningButtons[index]->setVisible(index < m_turningPoints.size());
        if (index >= m_turningPoints.size())
            continue;
        const TurningPoint &point = m_turningPoints[index];
        m_turningButtons[index]->setText(QString::number(m_review.verdicts[point.move].number()));
        m_turningButtons[index]->setAccessibleName(story.turningPoint(point));
        if (point.move == move)
            m_odds->setText(story.turningPoint(point));
    }
    const Verdict &verdict = m_review.verdicts[move];
    m_move->setText(Narrator(m_players).name(verdict.seat()) + QStringLiteral(" · ")
                    + StoryText::heading(verdict));
    m_graph->setAccessibleName(tr("Move under review"));
    nameIconButton(m_previous, tr("Previous move"));
    nameIconButton(m_next, tr("Next move"));
    m_nextMistake->setText(tr("Next mistake"));
    m_try->setText(tr("Try a move"));
    m_playOut->setText(tr("Play it out"));
    m_previous->setEnabled(move > 0);
    m_next->setEnabled(move < m_graph->maximum());
    m_nextMistake->setEnabled(nextMistake().has_value());
}

} // namespace metro

#include "moc_all_moves_card.cpp"
