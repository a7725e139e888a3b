#pragma once

#include <QCoreApplication>

#include <array>
#include <chrono>

/// The table of what a user can set. The stored settings and the menus both come from it. A key
/// or word that a release has stored never changes.

namespace metro::settings {

inline QString translated(const char *label)
{
    return QCoreApplication::translate("Settings", label);
}

struct Switch {
    const char *key;
    bool fallback;
    const char *label;
};

template <typename Value>
struct Choice {
    const char *word;
    Value value;
    const char *label;
};

/// The first choice is the default.
template <typename Value, std::size_t count>
struct OneOf {
    const char *key;
    const char *label;
    std::array<Choice<Value>, count> choices;
};

inline constexpr Switch openHands{"options/openHands", false,
                                  QT_TRANSLATE_NOOP("Settings", "&Open Hands")};
inline constexpr Switch patterns{"options/patterns", false,
                                 QT_TRANSLATE_NOOP("Settings", "&Patterns on Lines")};
inline constexpr Switch legalSquares{"options/legalSquares", true,
                                     QT_TRANSLATE_NOOP("Settings", "Mark Legal &Squares")};
inline constexpr Switch moveEffects{"options/moveEffects", true,
                                    QT_TRANSLATE_NOOP("Settings", "Show What a &Tile Would Do")};
inline constexpr Switch lineHighlight{
    "options/lineHighlight", true,
    QT_TRANSLATE_NOOP("Settings", "Light the Line under the &Pointer")};
inline constexpr Switch lastTiles{"options/lastTiles", true,
                                  QT_TRANSLATE_NOOP("Settings", "Mark the &Opponents’ Last Tiles")};
inline constexpr Switch forecast{"options/forecast", false,
                                 QT_TRANSLATE_NOOP("Settings", "&Forecast (Counts as Help)")};
inline constexpr Switch unseenTab{"options/unseenTab", true,
                                  QT_TRANSLATE_NOOP("Settings", "List of &Unseen Tiles")};
inline constexpr Switch movesTab{"options/movesTab", true,
                                 QT_TRANSLATE_NOOP("Settings", "List of &Moves")};
inline constexpr Switch linesTab{"options/linesTab", true,
                                 QT_TRANSLATE_NOOP("Settings", "List of &Lines")};

inline constexpr std::array aids{legalSquares, moveEffects, lineHighlight, lastTiles,
                                 forecast,     unseenTab,   movesTab,      linesTab};

/// Those that a person can have their own way. They show on the board, so nothing moves with them.
inline constexpr std::array personalAids{legalSquares, moveEffects, lineHighlight, lastTiles,
                                         forecast};

/// In seconds.
inline constexpr OneOf<int, 4> turnTimer{
    "turnTimer",
    QT_TRANSLATE_NOOP("Settings", "Turn T&imer"),
    {{{"off", 0, QT_TRANSLATE_NOOP("Settings", "&No Timer")},
      {"30", 30, QT_TRANSLATE_NOOP("Settings", "&Half a Minute")},
      {"60", 60, QT_TRANSLATE_NOOP("Settings", "&One Minute")},
      {"120", 120, QT_TRANSLATE_NOOP("Settings", "&Two Minutes")}}}};

inline constexpr Switch landscape{"sheet/landscape", false,
                                  QT_TRANSLATE_NOOP("Settings", "&Landscape")};
inline constexpr Switch largePrint{"sheet/largePrint", false,
                                   QT_TRANSLATE_NOOP("Settings", "Large &Print, Less Ink")};

enum class Look : std::uint8_t { System, Day, Night, HighContrast };

inline constexpr OneOf<Look, 4> theme{
    "theme",
    QT_TRANSLATE_NOOP("Settings", "&Theme"),
    {{{"system", Look::System, QT_TRANSLATE_NOOP("Settings", "&System")},
      {"light", Look::Day, QT_TRANSLATE_NOOP("Settings", "&Day")},
      {"dark", Look::Night, QT_TRANSLATE_NOOP("Settings", "&Night")},
      {"contrast", Look::HighContrast, QT_TRANSLATE_NOOP("Settings", "&High Contrast")}}}};

inline constexpr OneOf<qreal, 4> textSize{
    "textSize",
    QT_TRANSLATE_NOOP("Settings", "Te&xt Size"),
    {{{"100", 1, QT_TRANSLATE_NOOP("Settings", "&Normal")},
      {"125", 1.25, QT_TRANSLATE_NOOP("Settings", "&Large")},
      {"150", 1.5, QT_TRANSLATE_NOOP("Settings", "&Very Large")},
      {"200", 2, QT_TRANSLATE_NOOP("Settings", "&Twice as Large")}}}};

inline constexpr Switch sound{"sound", true, QT_TRANSLATE_NOOP("Settings", "&Sound")};

/// In percent.
inline constexpr OneOf<int, 3> volume{"volume",
                                      QT_TRANSLATE_NOOP("Settings", "&Volume"),
                                      {{{"normal", 70, QT_TRANSLATE_NOOP("Settings", "&Medium")},
                                        {"soft", 40, QT_TRANSLATE_NOOP("Settings", "&Soft")},
                                        {"loud", 100, QT_TRANSLATE_NOOP("Settings", "&Loud")}}}};

struct Tempo {
    /// Of animations: 1 is normal, and 0 means none.
    qreal speed;
    /// The least time that a computer's turn takes, so that people can follow it.
    int turnMilliseconds;
};

inline constexpr OneOf<Tempo, 3> animation{
    "animation",
    QT_TRANSLATE_NOOP("Settings", "A&nimation"),
    {{{"normal", {1, 1100}, QT_TRANSLATE_NOOP("Settings", "&Normal")},
      {"fast", {3, 400}, QT_TRANSLATE_NOOP("Settings", "&Fast")},
      {"off", {0, 100}, QT_TRANSLATE_NOOP("Settings", "&Off")}}}};

} // namespace metro::settings
