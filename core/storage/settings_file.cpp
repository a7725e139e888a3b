#include "core/storage/settings_file.h"

namespace metro {

SettingsFile::SettingsFile(const QString &path)
    : m_settings(path, QSettings::IniFormat)
{
}

void SettingsFile::setValue(const char *key, const QVariant &value)
{
    m_settings.setValue("version", version);
    m_settings.setValue(key, value);
}

} // namespace metro
