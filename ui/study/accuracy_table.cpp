#include "ui/study/accuracy_table.h"

#include "core/text/advice_text.h"
#include "core/text/story_text.h"
#include "ui/common/emblem.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"

#include <QGridLayout>

namespace metro {

AccuracyTable::AccuracyTable(const Review &review, const Players &players, QWidget *parent)
    : QWidget(parent)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 3);

    const Seating seating = review.verdicts.front().decision.view.position.seating();
    const bool isDuel = seating.playerCount() == minPlayers;
    grid->setVerticalSpacing(isDuel ? fontMetrics().height() / 3 : 1);
    QLabel *meaning = plainLabel();
    grid->addWidget(meaning, seating.playerCount(), 0, 1, 3);
    followLanguageAndLook(meaning, [meaning] {
        meaning->setText(
            tr("The chances allow for how well each side plays. Accuracy is how often the "
               "moves came close to the best, and luck compares the tiles with average ones."));
    });

    // These wrap or shrink, since two long names may differ only at their ends.
    const qreal lines = isDuel ? 2 : 1.5;
    for (const Seat seat : seating.seats()) {
        auto *emblem = new QLabel;
        auto *name = new FittedLabel(FittedLabel::Face::Text, lines);
        auto *play = new FittedLabel(FittedLabel::Face::Text, lines);
        name->setObjectName("summaryName");
        name->setFont(boldFont());
        play->setObjectName(QStringLiteral("accuracy%1").arg(seat));
        for (int column = 0; QLabel * cell : std::array<QLabel *, 3>{emblem, name, play})
            grid->addWidget(cell, seat, column++);

        followLanguageAndLook(this, [=, this, accuracy = accuracyOf(review, seat),
                                     luck = review.luck[seat], missed = review.totalLoss(seat)] {
            emblem->setPixmap(
                emblemIcon(Theme::current(), seating.colourOf(seat))
                    .pixmap(QSize(1, 1) * fontMetrics().height(), devicePixelRatio()));
            name->setText(Narrator(players).name(seat));
            const int points = qRound(static_cast<double>(luck) / onePoint);
            QStringList facts{points == 0 ? tr("Luck: average")
                                          : tr("Luck: %1")
                                                .arg((points < 0 ? u'−' : u'+')
                                                     + Narrator::points(std::abs(points)))};
            facts[0].prepend(tr("Missed: %1").arg(Narrator::points(missed / onePoint))
                             + QStringLiteral(" · "));
            if (accuracy)
                facts.prepend(StoryText::accuracy(*accuracy));
            play->setText(facts.join(lines < 2 ? QStringLiteral(" · ") : QStringLiteral("\n")));
        });
    }
}

} // namespace metro

#include "moc_accuracy_table.cpp"
