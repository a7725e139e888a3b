#include "core/text/rating_text.h"

#include "core/text/characters.h"

namespace metro {

QString RatingText::summary(const Rating &rating)
{
    if (rating.games == 0)
        return tr("No rating yet. Games alone against one opponent count.");
    return tr("Rating %1 ± %2, from %Ln game(s).", nullptr, rating.games)
        .arg(rating.elo)
        .arg(rating.margin);
}

QString RatingText::afterGame(const Rating &rating)
{
    const QString next = tr("Your match now: %1.").arg(Characters::name(rating.opponent));
    if (rating.history.empty() || !rating.history.back().counted)
        return tr("Not rated, after help or on a known deal.") + u' ' + next;
    if (rating.games == 1)
        return tr("Your first rating: %1.").arg(rating.elo) + u' ' + next;
    const int change = rating.elo - rating.history[rating.history.size() - 2].elo;
    return tr("Your rating: %1 (%2).")
               .arg(QString::number(rating.elo),
                    (change < 0 ? u'−' : u'+') + QString::number(std::abs(change)))
           + u' ' + next;
}

QString RatingText::stars(int count)
{
    return tr("%n star(s)", nullptr, count);
}

QString RatingText::howStarsAreWon()
{
    return tr("A win without help earns a star, a win by %1 points two, and by %2 three.")
        .arg(leadsForStars[1])
        .arg(leadsForStars[2]);
}

} // namespace metro
