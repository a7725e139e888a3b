#include "ui/daily/daily_card.h"

#include "core/model/game_document.h"
#include "core/model/progress.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/wrapping_row.h"
#include "ui/daily/medal_row.h"

#include <QLabel>

namespace metro {

DailyCard::DailyCard(const Progress &progress, const GameDocument &document, QWidget *parent)
    : Card(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto *medals = new MedalRow(1.5);
    QLabel *words = plainLabel();
    words->setObjectName("dailyWords");
    words->setFont(boldFont());
    auto *layout = new WrappingRow(this);
    layout->add(words, 1, 7);
    layout->add(medals, 1);

    const auto refresh = [=, this, &progress, &document] {
        const Origin origin = document.game().origin;
        const QDate day = origin.day();
        // Shown before it has a parent, it would be a window.
        if (!day.isValid() || parentWidget())
            setVisible(day.isValid());
        if (!day.isValid())
            return;
        words->setText(origin.isReplay() ? tr("Just for fun: only the first attempt counts.")
                                         : tr("Points to score"));
        medals->setGoals(progress.goalsOn(day), std::nullopt);
    };
    connect(&progress, &Progress::changed, this, refresh);
    connect(&document, &GameDocument::changed, this, refresh);
    followLanguageAndLook(this, refresh);
}

} // namespace metro

#include "moc_daily_card.cpp"
