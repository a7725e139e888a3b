#include "ui/study/review_summary.h"

#include "core/text/advice_text.h"
#include "ui/common/emblem.h"
#include "ui/common/widgets.h"

#include <QGridLayout>

namespace metro {

namespace {

constexpr std::size_t costliestShown = 3;

QString linksTo(const std::vector<int> &moves)
{
    QStringList links;
    for (const int index : std::span(moves).first(std::min(moves.size(), costliestShown)))
        links << QStringLiteral("<a href='%1'>%2</a>").arg(index).arg(index + 1);
    return links.isEmpty() ? QStringLiteral("–") : links.join(QStringLiteral(", "));
}

} // namespace

ReviewSummary::ReviewSummary(const Review &review, const Players &players, QWidget *parent)
    : QWidget(parent)
{
    enum Column : std::uint8_t { Emblem, Name, Lost, Luck, Costliest };
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(Name, 1);
    const auto addCell = [grid](int row, Column column) {
        QLabel *label = plainLabel();
        label->setWordWrap(false);
        label->setAlignment((column > Name ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        grid->addWidget(label, row, column);
        return label;
    };

    keepTranslated(this, [lost = addCell(0, Lost), luck = addCell(0, Luck),
                          costliest = addCell(0, Costliest)] {
        lost->setText(tr("Points\nlost"));
        luck->setText(tr("Luck of\nthe tiles"));
        lost->setToolTip(
            plainToolTip(tr("The lead given away over all moves, compared with the computer’s "
                            "choices. Everybody loses some, so it can exceed the score.")));
        luck->setToolTip(plainToolTip(
            tr("The points that this player’s tiles offered, compared with average tiles.")));
        costliest->setText(tr("Costliest\nmoves"));
    });
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        const int row = seat + 1;
        QLabel *links = addCell(row, Costliest);
        links->setObjectName(QStringLiteral("costliest%1").arg(seat));
        links->setTextFormat(Qt::RichText);
        links->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
        links->setText(linksTo(review.errorsOf(seat)));
        connect(links, &QLabel::linkActivated, this,
                [this](const QString &link) { emit moveChosen(link.toInt()); });

        QLabel *name = addCell(row, Name);
        name->setMinimumWidth(1);
        keepTranslated(
            this, [this, seat, name, emblem = addCell(row, Emblem), lost = addCell(row, Lost),
                   luck = addCell(row, Luck), player = players[seat],
                   colour = review.verdicts.front().decision.view.position.seating().colourOf(seat),
                   loss = review.totalLoss(seat), fortune = review.luck[seat]] {
                emblem->setPixmap(
                    emblemIcon(Theme::of(palette()), colour)
                        .pixmap(QSize(1, 1) * fontMetrics().height(), devicePixelRatio()));
                name->setText(Narrator::nameOf(player, seat));
                name->setToolTip(plainToolTip(name->text()));
                lost->setText(AdviceText::decimal(loss));
                luck->setText(AdviceText::signedDecimal(fortune));
            });
    }
}

} // namespace metro
