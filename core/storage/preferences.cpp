#include "core/storage/preferences.h"

#include "core/storage/json_text.h"
#include "core/storage/save_format.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

struct OptionEntry {
    const char *key;
    bool fallback;
};

constexpr std::array<OptionEntry, 9> optionEntries{{
    {"options/openHands", false},
    {"options/legalSquares", true},
    {"options/moveEffects", true},
    {"options/lineHighlight", true},
    {"options/lastTiles", true},
    {"options/unseenTab", true},
    {"options/movesTab", true},
    {"options/linesTab", true},
    {"options/patterns", false},
}};

using ChoiceWords = std::array<QLatin1StringView, 3>;
constexpr ChoiceWords themeWords{"system"_L1, "light"_L1, "dark"_L1};
constexpr ChoiceWords animationWords{"normal"_L1, "fast"_L1, "off"_L1};

/// The first choice is the default.
template <typename Enum>
Enum choiceOf(const QVariant &value, const ChoiceWords &words)
{
    const auto *word = std::find(words.begin(), words.end(), value.toString());
    return static_cast<Enum>(word == words.end() ? 0 : word - words.begin());
}

} // namespace

Preferences::Preferences(const QString &path, QObject *parent)
    : QObject(parent)
    , m_settings(path, QSettings::IniFormat)
{
}

void Preferences::store(const char *key, const QVariant &value)
{
    m_settings.setValue("version", version);
    m_settings.setValue(key, value);
}

bool Preferences::isOn(Option option) const
{
    const OptionEntry &entry = optionEntries[static_cast<int>(option)];
    const QString word = stored(entry.key).toString();
    return entry.fallback ? word != "false"_L1 : word == "true"_L1;
}

void Preferences::set(Option option, bool on)
{
    store(optionEntries[static_cast<int>(option)].key, on);
    emit changed();
}

Preferences::Theme Preferences::theme() const
{
    return choiceOf<Theme>(stored("theme"), themeWords);
}

void Preferences::setTheme(Theme theme)
{
    store("theme", themeWords[static_cast<int>(theme)].toString());
    emit changed();
}

Preferences::Animation Preferences::animation() const
{
    return choiceOf<Animation>(stored("animation"), animationWords);
}

void Preferences::setAnimation(Animation animation)
{
    store("animation", animationWords[static_cast<int>(animation)].toString());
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
        return {{{}, {{}, Level::Beginner}}, {}};
    }
}

void Preferences::setLastSetup(const Setup &setup)
{
    const QJsonDocument json(SaveFormat::toJson(setup));
    store("lastSetup", QString::fromUtf8(json.toJson(QJsonDocument::Compact)));
}

QStringList Preferences::recentFiles() const
{
    QStringList paths = stored("recentFiles").toStringList();
    paths.removeAll(QString());
    return paths;
}

void Preferences::addRecentFile(const QString &path)
{
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    store("recentFiles", paths.mid(0, maxRecentFiles));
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

bool Preferences::wasWelcomed() const
{
    return stored("welcomed").toBool();
}

void Preferences::setWelcomed()
{
    store("welcomed", true);
}

} // namespace metro
