#include "core/text/characters.h"

#include "core/engine/ladder.h"

namespace metro {

namespace {

struct CastMember {
    const char *name;
    const char *title;
};

constexpr std::array<CastMember, stopCount> cast{{
    {"Titi", QT_TRANSLATE_NOOP("Characters", "%1, the paper boy")},
    {"Mimi", QT_TRANSLATE_NOOP("Characters", "%1, the schoolgirl")},
    {"Gaston", QT_TRANSLATE_NOOP("Characters", "%1, the baker")},
    {"Rose", QT_TRANSLATE_NOOP("Characters", "%1, the flower seller")},
    {"Marcel", QT_TRANSLATE_NOOP("Characters", "%1, the cyclist")},
    {"Odile", QT_TRANSLATE_NOOP("Characters", "%1, the laundress")},
    {"Ninon", QT_TRANSLATE_NOOP("Characters", "%1, the milliner")},
    {"Léon", QT_TRANSLATE_NOOP("Characters", "%1, the ticket puncher")},
    {"Berthe", QT_TRANSLATE_NOOP("Characters", "%1, the café owner")},
    {"Anatole", QT_TRANSLATE_NOOP("Characters", "%1, the painter")},
    {"Suzon", QT_TRANSLATE_NOOP("Characters", "%1, the motorist")},
    {"Firmin", QT_TRANSLATE_NOOP("Characters", "%1, the stationmaster")},
    {"Irma", QT_TRANSLATE_NOOP("Characters", "%1, the card reader")},
    {"Octave", QT_TRANSLATE_NOOP("Characters", "%1, the professor")},
    {"Hortense", QT_TRANSLATE_NOOP("Characters", "%1, the countess")},
    {"Isidore", QT_TRANSLATE_NOOP("Characters", "%1, the chief engineer")},
}};

} // namespace

QString Characters::name(Level stop)
{
    return QString::fromUtf8(cast[stopNumber(stop) - 1].name);
}

QString Characters::title(Level stop)
{
    return tr(cast[stopNumber(stop) - 1].title).arg(name(stop));
}

QString Characters::style(Level stop)
{
    switch (styleOf(stop)) {
    case Style::CashesIn: return tr("Brings trains home early, for a few quick points.");
    case Style::MindsOwnLines: return tr("Builds at home, and mostly leaves your lines alone.");
    case Style::Gambles: return tr("Gambles on the pile nearly every turn.");
    case Style::RacesForCentre: return tr("Races for the central station.");
    case Style::NeverDraws: return tr("Never draws: a tile in the hand is worth two in the pile.");
    case Style::LongLines: return tr("Loves one long, winding line.");
    case Style::Spoils: return tr("Cuts your lines short at every chance.");
    case Style::LooksAhead: return tr("Looks far ahead, and gives up points now for more later.");
    case Style::Plain: break;
    }
    return {};
}

} // namespace metro
