#include "ui/study/review_summary.h"

#include "core/text/advice_text.h"
#include "core/text/story_text.h"
#include "ui/common/emblem.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"

#include <QGridLayout>

namespace metro {

ReviewSummary::ReviewSummary(const Review &review, const Players &players, QWidget *parent)
    : QWidget(parent)
{
    enum Column : std::uint8_t { Emblem, Name, Play, Luck };
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(Name, 1);
    const auto addCell = [grid](Seat seat, Column column) {
        QLabel *label = plainLabel();
        label->setWordWrap(false);
        label->setMinimumWidth(column == Emblem ? 0 : 1);
        grid->addWidget(label, seat, column);
        return label;
    };

    const Seating seating = review.verdicts.front().decision.view.position.seating();
    for (const Seat seat : seating.seats()) {
        // It wraps or shrinks, since two long names may differ only at their ends.
        QLabel *name = new FittedLabel(FittedLabel::Face::Text, 1);
        name->setObjectName("summaryName");
        grid->addWidget(name, seat, Name);
        name->setFont(boldFont());
        name->setMinimumWidth(3 * fontMetrics().height());
        QLabel *play = addCell(seat, Play);
        play->setObjectName(QStringLiteral("accuracy%1").arg(seat));
        followLanguageAndLook(this, [this, seat, name, play, emblem = addCell(seat, Emblem),
                                     luck = addCell(seat, Luck), player = players[seat],
                                     colour = seating.colourOf(seat),
                                     accuracy = accuracyOf(review, seat),
                                     fortune = review.luck[seat]] {
            emblem->setPixmap(
                emblemIcon(Theme::current(), colour)
                    .pixmap(QSize(1, 1) * fontMetrics().height(), devicePixelRatio()));
            name->setText(Narrator::nameOf(player, seat));
            name->setToolTip(plainToolTip(name->text()));
            play->setText(accuracy ? StoryText::accuracy(*accuracy) : QString());
            play->setToolTip(
                plainToolTip(tr("How close the moves came to the best ones. One game says "
                                "only roughly how well somebody plays.")));
            const int points = qRound(static_cast<double>(fortune) / onePoint);
            luck->setText(points == 0 ? tr("Luck: average")
                                      : tr("Luck: %1")
                                            .arg((points < 0 ? u'−' : u'+')
                                                 + Narrator::points(std::abs(points))));
            luck->setToolTip(plainToolTip(
                tr("The points that this player’s tiles offered, compared with average tiles.")));
        });
    }
}

} // namespace metro
