#include "core/model/preferences.h"

#include "core/model/library.h"
#include "core/storage/library/people.h"
#include "core/storage/save_format.h"

using namespace Qt::StringLiterals;

namespace metro {

namespace {

QStringList recentFilesIn(const QString &setting)
{
    return setting.split(u'\n', Qt::SkipEmptyParts).mid(0, Preferences::maxRecentFiles);
}

} // namespace

Preferences::Preferences(Library &library, QObject *parent)
    : QObject(parent)
    , m_library(library)
    , m_values(library.household().settings)
{
}

void Preferences::reload()
{
    m_values = m_library.household().settings;
    emit changed();
}

void Preferences::store(const char *key, const QString &value)
{
    const QString name = QString::fromLatin1(key);
    m_values.insert(name, value);
    m_library.write([name, value](Database &db) { library::storeSetting(db, name, value); },
                    Library::Worth::Minor);
}

bool Preferences::isOn(const settings::Switch &option, const AidChoices &own) const
{
    const QString word = stored(option.key);
    return own.value(QString::fromLatin1(option.key),
                     option.fallback ? word != "false"_L1 : word == "true"_L1);
}

void Preferences::set(const settings::Switch &option, bool on)
{
    store(option.key, on ? u"true"_s : u"false"_s);
    emit changed();
}

QString Preferences::language() const
{
    return stored("language");
}

void Preferences::setLanguage(const QString &code)
{
    store("language", code);
}

std::optional<Setup> Preferences::lastSetup() const
{
    return SaveFormat::setupFromText(stored("lastSetup"));
}

void Preferences::setLastSetup(const Setup &setup)
{
    store("lastSetup", SaveFormat::textWithoutNames(setup));
}

void Preferences::setPaper(const QString &paper)
{
    store("sheet/paper", paper);
    emit changed();
}

QStringList Preferences::recentFiles() const
{
    return recentFilesIn(m_library.household().settings.value(u"recentFiles"_s));
}

void Preferences::addRecentFile(const QString &path)
{
    // It builds on the library's list, to which another window may have added.
    m_library.write(
        [path](Database &db) {
            QStringList paths = recentFilesIn(library::settingOf(db, u"recentFiles"_s));
            paths.removeAll(path);
            paths.prepend(path);
            library::storeSetting(db, u"recentFiles"_s, paths.join(u'\n'));
        },
        Library::Worth::Minor);
}

QByteArray Preferences::windowGeometry() const
{
    return QByteArray::fromHex(stored("window/geometry").toLatin1());
}

void Preferences::setWindowGeometry(const QByteArray &geometry)
{
    store("window/geometry", QString::fromLatin1(geometry.toHex()));
}

void Preferences::setOpenStudy(const std::optional<Bookmark> &bookmark)
{
    if (bookmark != openStudy())
        store("window/study", bookmark ? bookmark->toText() : QString());
}

int Preferences::openTab() const
{
    bool valid = false;
    const int index = stored("window/openTab").toInt(&valid);
    return valid ? index : -1;
}

void Preferences::setOpenTab(int index)
{
    store("window/openTab", QString::number(index));
}

} // namespace metro

#include "moc_preferences.cpp"
