#pragma once

#include "core/game/person.h"
#include "core/model/settings.h"
#include "core/storage/settings_file.h"

namespace metro {

/// The user's settings. A value that is missing or damaged reads as its default.
class Preferences : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxRecentFiles = 8;

    explicit Preferences(const QString &path, QObject *parent = nullptr);

    const SettingsFile &file() const { return m_file; }

    /// For the person to move, if it is an aid that they have switched for themselves.
    bool isOn(const settings::Switch &option) const { return isOn(option, m_moversAids); }
    bool isOn(const settings::Switch &option, const AidChoices &own) const;
    void set(const settings::Switch &option, bool on);
    /// They are not stored here.
    void setMoversAids(const AidChoices &aids);

    template <typename Value, std::size_t count>
    const settings::Choice<Value> &chosen(const settings::OneOf<Value, count> &setting) const
    {
        const QString word = stored(setting.key).toString();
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

    /// The choices of the last new game; at first, one person against a gentle opponent.
    Setup lastSetup() const;
    void setLastSetup(const Setup &setup);

    /// The id of the series that was on the table last, if it had games to come.
    QString openSeries() const;
    void setOpenSeries(const QString &id);

    QStringList recentFiles() const;
    void addRecentFile(const QString &path);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray &geometry);
    /// The side tab that is unfolded, or -1.
    int openTab() const;
    void setOpenTab(int index);

signals:
    /// One of the table of settings has changed.
    void changed();
    /// Comes before changed() when a switch has been set.
    void switched(const QString &key);

private:
    void store(const char *key, const QVariant &value) { m_file.setValue(key, value); }
    QVariant stored(const char *key) const { return m_file.value(key); }

    SettingsFile m_file;
    AidChoices m_moversAids;
};

} // namespace metro
