#pragma once

#include <QCoreApplication>

#include <array>
#include <chrono>

/// The table of what a user can set. The stored settings and the Settings page both come from it. A
/// key or word that a release has stored never changes.

namespace metro::settings {

inline QString translated(const char *label)
{
    return QCoreApplication::translate("Settings", label);
}

struct Switch {
    const char *key;
    bool fallback;
    /// Null for one that is not on the Settings page.
    const char *label = nullptr;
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
                                  QT_TRANSLATE_NOOP("Settings", "Open hands between people")};
inline constexpr Switch voices{"options/voices", true,
                               QT_TRANSLATE_NOOP("Settings", "The characters speak")};
inline constexpr Switch patterns{"options/patterns", false,
                                 QT_TRANSLATE_NOOP("Settings", "Patterns on the lines")};
inline constexpr Switch legalSquares{"options/legalSquares", true,
                                     QT_TRANSLATE_NOOP("Settings", "Dots where my tile can go")};
inline constexpr Switch moveEffects{"options/moveEffects", true,
                                    QT_TRANSLATE_NOOP("Settings", "Show what my tile would do")};
inline constexpr Switch lineHighlight{
    "options/lineHighlight", true, QT_TRANSLATE_NOOP("Settings", "Light the line that I point at")};
inline constexpr Switch lastTiles{"options/lastTiles", true,
                                  QT_TRANSLATE_NOOP("Settings", "Mark the others’ last tiles")};
inline constexpr Switch forecast{"options/forecast", false,
                                 QT_TRANSLATE_NOOP("Settings", "Forecast (counts as help)")};
inline constexpr Switch unseenTab{"options/unseenTab", true,
                                  QT_TRANSLATE_NOOP("Settings", "Show the tiles left")};
inline constexpr Switch movesTab{"options/movesTab", true,
                                 QT_TRANSLATE_NOOP("Settings", "Show the last moves")};
inline constexpr Switch linesTab{"options/linesTab", true,
                                 QT_TRANSLATE_NOOP("Settings", "Show the list of lines")};

/// The aids that each person has their own way. They show on the board, so nothing moves with them.
inline constexpr std::array personalAids{legalSquares, moveEffects, lineHighlight, lastTiles,
                                         forecast};

/// In seconds.
inline constexpr OneOf<int, 4> turnTimer{
    "turnTimer",
    QT_TRANSLATE_NOOP("Settings", "Turn timer:"),
    {{{"off", 0, QT_TRANSLATE_NOOP("Settings", "None")},
      {"30", 30, QT_TRANSLATE_NOOP("Settings", "Half a minute")},
      {"60", 60, QT_TRANSLATE_NOOP("Settings", "One minute")},
      {"120", 120, QT_TRANSLATE_NOOP("Settings", "Two minutes")}}}};

inline constexpr Switch landscape{"sheet/landscape", false};
inline constexpr Switch largePrint{"sheet/largePrint", false};

enum class Look : std::uint8_t { System, Day, Night, HighContrast };

inline constexpr OneOf<Look, 4> theme{
    "theme",
    QT_TRANSLATE_NOOP("Settings", "Colours:"),
    {{{"system", Look::System, QT_TRANSLATE_NOOP("Settings", "As the desktop")},
      {"light", Look::Day, QT_TRANSLATE_NOOP("Settings", "Day")},
      {"dark", Look::Night, QT_TRANSLATE_NOOP("Settings", "Night")},
      {"contrast", Look::HighContrast, QT_TRANSLATE_NOOP("Settings", "High contrast")}}}};

inline constexpr OneOf<qreal, 4> textSize{
    "textSize",
    QT_TRANSLATE_NOOP("Settings", "Text size:"),
    {{{"100", 1, QT_TRANSLATE_NOOP("Settings", "Normal")},
      {"125", 1.25, QT_TRANSLATE_NOOP("Settings", "Large")},
      {"150", 1.5, QT_TRANSLATE_NOOP("Settings", "Very large")},
      {"200", 2, QT_TRANSLATE_NOOP("Settings", "Twice as large")}}}};

inline constexpr Switch sound{"sound", true, QT_TRANSLATE_NOOP("Settings", "Play sounds")};

/// In percent.
inline constexpr OneOf<int, 3> volume{"volume",
                                      QT_TRANSLATE_NOOP("Settings", "Volume:"),
                                      {{{"normal", 70, QT_TRANSLATE_NOOP("Settings", "Medium")},
                                        {"soft", 40, QT_TRANSLATE_NOOP("Settings", "Soft")},
                                        {"loud", 100, QT_TRANSLATE_NOOP("Settings", "Loud")}}}};

struct Tempo {
    /// Of animations: 1 is normal, and 0 means none.
    qreal speed;
    /// The least time that a computer's turn takes, so that people can follow it.
    int turnMilliseconds;
};

inline constexpr OneOf<Tempo, 3> animation{
    "animation",
    QT_TRANSLATE_NOOP("Settings", "Animation:"),
    {{{"normal", {1, 1100}, QT_TRANSLATE_NOOP("Settings", "Normal")},
      {"fast", {3, 400}, QT_TRANSLATE_NOOP("Settings", "Fast")},
      {"off", {0, 100}, QT_TRANSLATE_NOOP("Settings", "Off")}}}};

} // namespace metro::settings
