#pragma once

#include "core/storage/retrier.h"
#include "core/storage/stored.h"

#include <QVariantMap>

namespace metro {

/// The INI file behind the preferences. What its keys mean is up to the caller. A change that
/// cannot be written holds for this window, and is tried again.
class SettingsFile : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<QVariant(const QVariant &)>;

    static constexpr int version = 1;

    explicit SettingsFile(QString path);
    ~SettingsFile() override;
    Q_DISABLE_COPY_MOVE(SettingsFile)

    QVariant value(const char *key) const { return m_values.value(QString::fromLatin1(key)); }
    void setValue(const char *key, const QVariant &value);
    /// For a value that builds on the one in the file, which another window may have changed.
    void change(const char *key, const Edit &edit);

    /// Why changes are not in the file. Empty if they are.
    const QString &trouble() const { return m_writer.trouble(); }

signals:
    void troubleChanged();

private:
    void flush(Patience patience);

    QString m_path;
    QVariantMap m_values;
    QList<std::pair<QString, Edit>> m_unwritten;
    Retrier m_writer;
};

} // namespace metro
