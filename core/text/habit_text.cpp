#include "core/text/habit_text.h"

#include "core/text/narrator.h"

namespace metro {

QString HabitText::name(Fault::Kind kind)
{
    switch (kind) {
    case Fault::Kind::CashesInEarly: return tr("You finish your lines too early");
    case Fault::Kind::HelpsRivals: return tr("Your tiles help the others");
    case Fault::Kind::HarmsOwnLines: return tr("You send your lines a poor way");
    case Fault::Kind::DrawsTooOften: return tr("You draw while you hold a good tile");
    case Fault::Kind::DrawsTooRarely: return tr("You draw too rarely");
    case Fault::Kind::LeavesRivalsAlone: return tr("You leave the others’ lines alone");
    case Fault::Kind::ForgetsOwnLines: break;
    }
    return tr("You miss chances for your own lines");
}

QString HabitText::tip(Fault::Kind kind)
{
    switch (kind) {
    case Fault::Kind::CashesInEarly:
        return tr("Let a line run while it has room. It can only get longer.");
    case Fault::Kind::HelpsRivals:
        return tr("Before you lay a tile, check whether it lengthens an opponent’s line.");
    case Fault::Kind::HarmsOwnLines:
        return tr("See where your lines would wait next, and give them room away from the edge.");
    case Fault::Kind::DrawsTooOften: return tr("Try your tile on every square before you draw.");
    case Fault::Kind::DrawsTooRarely:
        return tr("Draw when your tile does little on every square, and only then.");
    case Fault::Kind::LeavesRivalsAlone:
        return tr("Each turn, look whether your tile can end an opponent’s best line.");
    case Fault::Kind::ForgetsOwnLines: break;
    }
    return tr("Each turn, look whether your tile can lead a line of yours onto long track or to "
              "the centre.");
}

QString HabitText::cost(const Habit &habit)
{
    return tr("It came up %n time(s), and cost you about %1 a game.", nullptr, habit.times)
        .arg(Narrator::points(std::max(1, (habit.costPerGame + onePoint / 2) / onePoint)));
}

} // namespace metro
