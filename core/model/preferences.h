#pragma once

#include "core/game/setup.h"
#include "core/game/viewer.h"
#include "core/model/settings.h"
#include "core/progress/bookmark.h"
#include <QObject>

namespace metro {

class Library;

/// The user's settings. A value that is missing or damaged reads as its default.
class Preferences : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxRecentFiles = 8;

    /// Begins with the settings that @p library has now. Later changes in other windows stay there.
    explicit Preferences(Library &library, QObject *parent = nullptr);
    /// Takes over the library's settings again, such as those that a backup has brought.
    void reload();

    /// An aid that somebody has switched for themselves goes by their @p own choice.
    bool isOn(const settings::Switch &option, const AidChoices &own = {}) const;
    void set(const settings::Switch &option, bool on);

    template <typename Value, std::size_t count>
    const settings::Choice<Value> &chosen(const settings::OneOf<Value, count> &setting) const
    {
        const QString word = stored(setting.key);
        for (const settings::Choice<Value> &choice : setting.choices) {
            if (word == QLatin1StringView(choice.word))
                return choice;
        }
        return setting.choices.front();
    }
    template <typename Value, std::size_t count>
    Value get(const settings::OneOf<Value, count> &setting) const
    {
        return chosen(setting).value;
    }
    template <typename Value, std::size_t count>
    void choose(const settings::OneOf<Value, count> &setting, const char *word)
    {
        store(setting.key, QString::fromLatin1(word));
        emit changed();
    }

    /// Empty to follow the system.
    QString language() const;
    void setLanguage(const QString &code);

    /// The choices of the last new game, with people by their ids alone.
    std::optional<Setup> lastSetup() const;
    void setLastSetup(const Setup &setup);

    /// The id of whoever last played alone.
    QString currentPerson() const { return stored("person"); }
    void setCurrentPerson(const QString &id) { store("person", id); }

    /// "a4" or "letter". Empty for what is usual here.
    QString paper() const { return stored("sheet/paper"); }
    void setPaper(const QString &paper);

    QStringList recentFiles() const;
    void addRecentFile(const QString &path);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray &geometry);
    /// The tab that is open beside the board, or -1 if none was chosen.
    int openTab() const;
    void setOpenTab(int index);

    /// The lesson, puzzle or review that fills the window, for the next start.
    std::optional<Bookmark> openStudy() const { return Bookmark::fromText(stored("window/study")); }
    void setOpenStudy(const std::optional<Bookmark> &bookmark);

signals:
    /// One of the table of settings has changed.
    void changed();

private:
    void store(const char *key, const QString &value);
    QString stored(const char *key) const { return m_values.value(QString::fromLatin1(key)); }

    Library &m_library;
    QMap<QString, QString> m_values;
};

} // namespace metro
