#include "core/storage/settings_file.h"

#include "core/storage/json_field.h"

#include <QJsonObject>
#include <QSettings>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

QVariantMap valuesIn(const QString &path)
{
    const QSettings settings(path, QSettings::IniFormat);
    QVariantMap values;
    const QStringList keys = settings.allKeys();
    for (const QString &key : keys)
        values.insert(key, settings.value(key));
    return values;
}

/// QSettings speaks INI only to a file, and empties that when the disk is full. So it gets a file
/// that does not matter.
class ScratchIni
{
public:
    explicit ScratchIni(const QString &beside)
        : m_folder(beside + u".XXXXXX"_s)
    {
        if (!m_folder.isValid())
            throw Failure(Files::notWholeText());
    }

    QString path() const { return m_folder.filePath(u"scratch.ini"_s); }

private:
    QTemporaryDir m_folder;
};

QVariantMap parseIni(const QString &beside, const QByteArray &bytes)
{
    const ScratchIni scratch(beside);
    QFile file(scratch.path());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        throw Failure(Files::notWholeText());
    file.close();
    QVariantMap values = valuesIn(scratch.path());
    if (const int version = values.value(u"version"_s).toInt(); version > 0)
        JsonField(QJsonObject{{u"version"_s, version}}).requireVersion(SettingsFile::version);
    return values;
}

QByteArray serialiseIni(const QString &beside, const QVariantMap &values)
{
    const ScratchIni scratch(beside);
    {
        QSettings settings(scratch.path(), QSettings::IniFormat);
        for (auto entry = values.begin(); entry != values.end(); ++entry)
            settings.setValue(entry.key(), entry.value());
    }
    if (!QFile::exists(scratch.path()))
        throw Failure(Files::notWholeText());
    QByteArray bytes = Files::read(scratch.path());
    const QVariantMap again = parseIni(beside, bytes);
    // Numbers come back as text, and a list of one as that one.
    const auto isSame = [](const QVariant &written, const QVariant &read) {
        return written.typeId() == QMetaType::QStringList
                   ? written.toStringList() == read.toStringList()
                   : written.toString() == read.toString();
    };
    if (!std::equal(values.begin(), values.end(), again.begin(), again.end(), isSame))
        throw Failure(Files::notWholeText());
    return bytes;
}

} // namespace

SettingsFile::SettingsFile(QString path)
    : m_path(std::move(path))
    , m_values(valuesIn(m_path))
    , m_writer([this] { flush(briefly); })
{
}

SettingsFile::~SettingsFile()
{
    blockSignals(true);
    if (!m_unwritten.isEmpty())
        flush(atLength);
}

void SettingsFile::setValue(const char *key, const QVariant &value)
{
    change(key, [value](const QVariant &) { return value; });
}

void SettingsFile::change(const char *key, const Edit &edit)
{
    const QString name = QString::fromLatin1(key);
    m_values.insert(name, edit(m_values.value(name)));
    m_unwritten.emplaceBack(name, edit);
    flush(briefly);
}

void SettingsFile::flush(Patience patience)
{
    Stored<QVariantMap> file(
        m_path, {[this](const QByteArray &bytes) { return parseIni(m_path, bytes); },
                 [this](const QVariantMap &map) { return serialiseIni(m_path, map); }});
    const auto applyAll = [this](QVariantMap &values) {
        values.insert(u"version"_s, version);
        for (const auto &[key, edit] : std::as_const(m_unwritten)) {
            values.insert(key, edit(values.value(key)));
            m_values.insert(key, values.value(key));
        }
    };
    const QString before = trouble();
    m_writer.attempt([&] {
        // A damaged line reads as its default, so the file is never corrupt.
        file.change(
            applyAll, [](const QString &) {}, patience);
        m_unwritten.clear();
    });
    if (trouble() != before)
        emit troubleChanged();
}

} // namespace metro
