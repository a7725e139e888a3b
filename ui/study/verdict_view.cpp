#include "ui/study/verdict_view.h"

#include "core/text/advice_text.h"
#include "ui/board/tile_painter.h"
#include "ui/common/buttons.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QPushButton>

namespace metro {

namespace {

constexpr int ranksShown = 4;

} // namespace

void showVerdict(TurnController &turn, const Verdict &verdict)
{
    turn.showAdvice(adviceOf(verdict),
                    verdict.grade() > Grade::Good ? std::optional(verdict.decision.move)
                                                  : std::nullopt,
                    squareGradesOf(verdict));
}

VerdictView::VerdictView(TurnController &turn, QWidget *parent)
    : QWidget(parent)
    , m_turn(turn)
    , m_text(new FittedLabel(FittedLabel::Face::Text, 3.2))
{
    m_text->setObjectName("explanation");
    m_text->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    auto *ranks = new WrappingRow;
    ranks->setSpacing(0);
    const Rules &rules = turn.table().position().rules();
    const int width = 5 + (rules.rotation ? 5 : 0) + (rules.handSize > 1 ? 1 : 0);
    for (int rank = 0; rank < ranksShown; ++rank) {
        QPushButton *button =
            panelButton(qPrintable(QStringLiteral("rank%1").arg(rank + 1)), ButtonRole::Tab);
        button->setCheckable(true);
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
        m_ranks.addButton(button, rank);
        ranks->add(button, 1, width);
    }
    connect(&m_ranks, &QButtonGroup::idClicked, this, &VerdictView::pick);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(m_text);
    layout->addLayout(ranks);
    followLanguageAndLook(this, [this] { refresh(); });
}

void VerdictView::setVerdict(const Verdict &verdict)
{
    m_verdict = verdict;
    std::vector<Option> &ranking = m_verdict.ranking;
    // A good move must be among those that are shown, since it is the one that is explained.
    auto told = std::ranges::find(ranking, adviceOf(verdict).move, &Option::move);
    if (told - ranking.begin() >= ranksShown) {
        ranking[ranksShown - 1] = std::exchange(*told, ranking[ranksShown - 1]);
        told = ranking.begin() + ranksShown - 1;
    }
    m_ranks.button(static_cast<int>(told - ranking.begin()))->setChecked(true);
    m_rank.reset();
    showVerdict(m_turn, verdict);
    refresh();
}

Move VerdictView::picked() const
{
    return m_verdict.ranking.at(m_ranks.checkedId()).move;
}

Advice VerdictView::adviceOnPicked() const
{
    const SeatView &view = m_verdict.decision.view;
    Advice advice = m_verdict.adviceOn(view, picked());
    advice.reason = biggestEffectOf(view.position, picked());
    return advice;
}

void VerdictView::pick(int rank)
{
    m_rank = picked() == adviceOf(m_verdict).move ? std::nullopt : std::optional(rank);
    if (m_rank)
        m_turn.showAdvice(adviceOnPicked(), {}, squareGradesOf(m_verdict));
    else
        showVerdict(m_turn, m_verdict);
    refresh();
    speak(this, explanation());
}

void VerdictView::refresh()
{
    const std::vector<Option> &ranking = m_verdict.ranking;
    if (ranking.empty())
        return;
    const SeatView &view = m_verdict.decision.view;
    const Hand tiles = view.playable();
    for (int rank = 0; rank < ranksShown; ++rank) {
        QAbstractButton *button = m_ranks.button(rank);
        button->setVisible(rank < std::ssize(ranking));
        if (rank >= std::ssize(ranking))
            continue;
        const auto &[move, loss] = ranking[rank];
        QString name = AdviceText::moveName(move);
        // It is rounded down, like the points missed in the heading, so that the two agree.
        const Worth shownLoss = loss - loss % (onePoint / 10);
        button->setText(name
                        + (gradeOf(loss) > Grade::Best
                               ? QStringLiteral("  −") + AdviceText::decimal(shownLoss)
                               : QStringLiteral("  ★")));
        // Two tiles of a hand may go to the same square.
        const bool namesTile = !move.isDraw && tiles.size() > 1;
        button->setIcon(namesTile ? QIcon(pictureOfTile(move.tile, move.turns, 64, 1)) : QIcon());
        button->setIconSize(QSize(1, 1) * fontMetrics().height());
        if (namesTile)
            name = tr("Tile %1 on %2")
                       .arg(std::find(tiles.begin(), tiles.end(), move.tile) - tiles.begin() + 1)
                       .arg(name);
        button->setAccessibleName(name + QStringLiteral(", ") + AdviceText::grade(loss));
    }

    m_text->setInk(Theme::current().text);
    const AdviceText text(m_turn.table().players());
    if (!m_rank) {
        m_text->setText(text.explanation(m_verdict));
        return;
    }
    const Advice advice = adviceOnPicked();
    QString words = AdviceText::moveName(advice.move) + QStringLiteral(" – ")
                    + AdviceText::grade(ranking[*m_rank].loss) + u'.';
    if (advice.reason)
        words += u' ' + text.effect(*advice.reason);
    else if (advice.odds)
        words +=
            u' '
            + (gradeOf(ranking[*m_rank].loss) <= Grade::Good ? text.why(advice)
                                                             : AdviceText::drawCount(*advice.odds));
    m_text->setText(words);
}

} // namespace metro

#include "moc_verdict_view.cpp"
