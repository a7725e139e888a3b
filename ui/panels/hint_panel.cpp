#include "ui/panels/hint_panel.h"

#include "core/text/advice_text.h"
#include "core/text/job_text.h"
#include "core/text/languages.h"
#include "ui/common/buttons.h"
#include "ui/common/fonts.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace metro {

QString wordsOfHint(const PublicTable &table, const Advice &advice)
{
    const std::optional<Job> &job = table.job();
    return job ? JobText(*job).hint(table.position(), advice.move)
               : AdviceText(table.players()).advice(advice);
}

HintPanel::HintPanel(const TurnController &turn, Adviser &adviser, QWidget *parent)
    : Card(parent)
{
    QLabel *words = plainLabel();
    words->setObjectName("hintWords");
    words->setMinimumWidth(1);
    QPushButton *more = panelButton("moreHint");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto *layout = new WrappingRow(this);
    layout->add(words, 1, 12);
    layout->addWidget(more);

    const auto refresh = [=, this, &turn, &adviser] {
        const InLanguage theirs(turn.reader().language);
        const AdviceText text(turn.table().players());
        const std::optional<Advice> step = adviser.step();
        // A child reads the hint on the turn card.
        setVisible(turn.canAct() && (step || (turn.advice() && !turn.reader().isChild())));
        words->setFont(scaledFont(font(), turn.reader().textScale()));
        // This may hear of a move before the advice for it is dropped.
        if (turn.advice() && !turn.table().position().refusal(turn.advice()->move))
            words->setText(tr("Hint: %1").arg(wordsOfHint(turn.table(), *turn.advice())));
        else if (step)
            words->setText(text.nudge(*step));
        more->setText(tr("Show me"));
        more->setVisible(step.has_value());
    };
    connect(more, &QPushButton::clicked, &adviser, &Adviser::requestHint);
    connect(&turn, &TurnController::changed, this, refresh);
    connect(&turn, &TurnController::viewersChanged, this, refresh);
    connect(&adviser, &Adviser::stepChanged, this, [=, this, &adviser] {
        refresh();
        if (adviser.step())
            speak(this, words->text());
    });
    followLanguageAndLook(this, refresh);
}

} // namespace metro

#include "moc_hint_panel.cpp"
