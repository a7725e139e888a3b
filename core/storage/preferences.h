#pragma once

#include "core/storage/saved_game.h"

#include <QObject>
#include <QSettings>

namespace metro {

/// The user's settings, in an INI file. A value that is missing or damaged reads as its default.
class Preferences : public QObject
{
    Q_OBJECT

public:
    enum class Option : std::uint8_t {
        OpenHands,
        LegalSquares,
        MoveEffects,
        LineHighlight,
        LastTiles,
        UnseenTab,
        MovesTab,
        LinesTab,
        Patterns,
    };
    enum class Theme : std::uint8_t { System, Light, Dark };
    enum class Animation : std::uint8_t { Normal, Fast, Off };

    static constexpr int version = 1;
    static constexpr int maxRecentFiles = 8;

    explicit Preferences(const QString &path, QObject *parent = nullptr);

    bool isOn(Option option) const;
    void set(Option option, bool on);
    Theme theme() const;
    void setTheme(Theme theme);
    Animation animation() const;
    void setAnimation(Animation animation);
    /// Empty to follow the system.
    QString language() const;
    void setLanguage(const QString &code);

    /// The choices of the last new game; at first, one person against a beginner.
    Setup lastSetup() const;
    void setLastSetup(const Setup &setup);
    QStringList recentFiles() const;
    void addRecentFile(const QString &path);
    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray &geometry);
    /// The side tab that is unfolded, or -1.
    int openTab() const;
    void setOpenTab(int index);
    bool wasWelcomed() const;
    void setWelcomed();

signals:
    /// An option, the theme or the animation speed has changed.
    void changed();

private:
    void store(const char *key, const QVariant &value);
    QVariant stored(const char *key) const { return m_settings.value(key); }

    QSettings m_settings;
};

} // namespace metro
