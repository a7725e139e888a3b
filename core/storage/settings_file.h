#pragma once

#include <QSettings>

namespace metro {

/// The INI file behind the preferences. What its keys mean is up to the caller.
class SettingsFile
{
public:
    static constexpr int version = 1;

    explicit SettingsFile(const QString &path);

    QVariant value(const char *key) const { return m_settings.value(key); }
    void setValue(const char *key, const QVariant &value);

private:
    QSettings m_settings;
};

} // namespace metro
