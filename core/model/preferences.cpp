#include "core/model/preferences.h"

#include "core/storage/json_text.h"
#include "core/storage/save_format.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace metro {

Preferences::Preferences(const QString &path, QObject *parent)
    : QObject(parent)
    , m_file(path)
{
}

bool Preferences::isOn(const settings::Switch &option, const AidChoices &own) const
{
    if (const auto choice = own.find(QString::fromLatin1(option.key)); choice != own.end())
        return *choice;
    const QString word = stored(option.key).toString();
    return option.fallback ? word != "false"_L1 : word == "true"_L1;
}

void Preferences::set(const settings::Switch &option, bool on)
{
    store(option.key, on);
    emit switched(QString::fromLatin1(option.key));
    emit changed();
}

void Preferences::setMoversAids(const AidChoices &aids)
{
    if (std::exchange(m_moversAids, aids) != aids)
        emit changed();
}

QString Preferences::language() const
{
    return stored("language").toString();
}

void Preferences::setLanguage(const QString &code)
{
    store("language", code);
}

Setup Preferences::lastSetup() const
{
    try {
        const QByteArray json = stored("lastSetup").toString().toUtf8();
        return SaveFormat::readSetup(JsonField(JsonText::parse(json)));
    } catch (const Failure &) {
        return {{{}, {{}, Level::Stop2}}, {}};
    }
}

void Preferences::setLastSetup(const Setup &setup)
{
    const QJsonDocument json(SaveFormat::toJson(setup));
    store("lastSetup", QString::fromUtf8(json.toJson(QJsonDocument::Compact)));
}

QString Preferences::openSeries() const
{
    return stored("openSeries").toString();
}

void Preferences::setOpenSeries(const QString &id)
{
    if (id != openSeries())
        store("openSeries", id);
}

QStringList Preferences::recentFiles() const
{
    QStringList paths = stored("recentFiles").toStringList();
    paths.removeAll(QString());
    return paths.mid(0, maxRecentFiles);
}

void Preferences::addRecentFile(const QString &path)
{
    m_file.change("recentFiles", [path](const QVariant &stored) {
        QStringList paths = stored.toStringList();
        paths.removeAll(QString());
        paths.removeAll(path);
        paths.prepend(path);
        return paths.mid(0, maxRecentFiles);
    });
}

QByteArray Preferences::windowGeometry() const
{
    return QByteArray::fromHex(stored("window/geometry").toString().toLatin1());
}

void Preferences::setWindowGeometry(const QByteArray &geometry)
{
    store("window/geometry", QString::fromLatin1(geometry.toHex()));
}

int Preferences::openTab() const
{
    bool valid = false;
    const int index = stored("window/openTab").toInt(&valid);
    return valid ? index : -1;
}

void Preferences::setOpenTab(int index)
{
    store("window/openTab", index);
}

} // namespace metro
