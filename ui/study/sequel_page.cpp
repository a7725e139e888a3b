#include "ui/study/sequel_page.h"

#include "core/analysis/sequel.h"
#include "core/text/advice_text.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/panels/score_panel.h"

namespace metro {

SequelPage::SequelPage(const SavedGame &game, int index, const Verdict &verdict, const Move &move,
                       const Strengths &strengths, const Preferences &preferences, QWidget *parent)
    : StudyOf(preferences, parent)
    , m_verdict(verdict)
    , m_strengths(strengths)
    , m_first(index)
{
    SavedGame imagined = game;
    imagined.moves.resize(index);
    std::ranges::copy(sequelOf(verdict, move), std::back_inserter(imagined.moves));
    imagined.deck =
        deckAllowing(Position(game.setup.seating(), game.setup.rules), imagined.allMoves());
    imagined.cursor = index;
    turn().setLocked(true);
    model().load(imagined);

    m_move->setObjectName("step");
    m_move->setFont(boldFont());
    m_effects->setAlignment(Qt::AlignTop);
    // Room for the longest text, so that the buttons stay under the pointer.
    m_move->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_effects->setMinimumHeight(4 * fontMetrics().lineSpacing());
    addGuide({m_title, m_caption, m_move, m_effects}, {m_leave, m_previous, m_next});
    table().addCard(new ScorePanel(table()), TableWidget::Group::Reference);
    connect(m_leave, &QPushButton::clicked, this, &StudyPage::left);
    connect(m_previous, &QPushButton::clicked, this, [this] { goTo(model().cursor() - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { goTo(model().cursor() + 1); });
    setFirstFocus(m_next);
    followLanguageAndLook(this, [this] { refresh(); });
    speak(this, m_caption->text());
    goTo(index);
}

Advice SequelPage::step()
{
    const Move move = model().moveAt(model().cursor());
    return {move, biggestEffectOf(model().position(), move)};
}

void SequelPage::goTo(int cursor)
{
    model().goTo(cursor);
    if (cursor < model().moveCount())
        turn().showAdvice(step());
    else
        m_leave->setFocus();
    refresh();
    speak(this, m_move->text());
    speak(this, m_effects->text());
}

void SequelPage::refresh()
{
    const Move first = model().moveAt(m_first);
    const Narrator narrator(model().players());
    m_title->setText(tr("Instead: %1").arg(AdviceText::moveName(first)));
    if (first == m_verdict.decision.move)
        m_title->setText(tr("Played: %1").arg(AdviceText::moveName(first)));
    m_caption->setText(tr("One way that it could go on, with imagined tiles."));
    m_leave->setText(tr("Back to the review"));
    m_previous->setText(QStringLiteral("‹"));
    nameIconButton(m_previous, tr("Previous move"));
    m_next->setText(tr("Next move"));
    m_previous->setEnabled(model().cursor() > m_first);
    m_next->setEnabled(model().cursor() < model().moveCount());

    if (m_next->isEnabled()) {
        const Advice advice = step();
        m_move->setText(narrator.shortMove(model().position(), advice.move));
        m_effects->setText(advice.reason ? AdviceText(model().players()).effect(*advice.reason)
                                         : QString());
        return;
    }
    const Worth gain = m_verdict.loss - m_verdict.lossOf(first).value();
    const QString name = narrator.name(m_verdict.seat());
    m_move->setText(
        tr("Chance of winning for %1 here: %2.")
            .arg(name, AdviceText::percent(
                           Odds(model().position(), m_strengths).chanceOf(m_verdict.seat()))));
    m_effects->setText(gain < onePoint
                           ? QString()
                           : tr("Over many such games, %1 gains about %2 with this move.")
                                 .arg(name, Narrator::points((gain + onePoint / 2) / onePoint)));
}

} // namespace metro

#include "moc_sequel_page.cpp"
