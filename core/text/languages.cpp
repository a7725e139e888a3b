#include "core/text/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

#include <map>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

const QTranslator *&translatorAside()
{
    thread_local const QTranslator *translator = nullptr;
    return translator;
}

const QTranslator *catalogueOf(const QString &code)
{
    static std::map<QString, QTranslator> catalogues;
    const auto [entry, isNew] = catalogues.try_emplace(code);
    const bool isKnown = isNew ? Languages::codes().contains(code)
                                     && entry->second.load(u":/translations/metro_"_s + code)
                               : !entry->second.isEmpty();
    return isKnown ? &entry->second : nullptr;
}

} // namespace

InLanguage::InLanguage(const QString &code)
    : m_outer(std::exchange(translatorAside(), catalogueOf(code)))
{
}

InLanguage::~InLanguage()
{
    translatorAside() = m_outer;
}

QString Languages::OwnTranslator::translate(const char *context, const char *source,
                                            const char *disambiguation, int count) const
{
    const QTranslator *aside = translatorAside();
    return aside ? aside->translate(context, source, disambiguation, count)
                 : QTranslator::translate(context, source, disambiguation, count);
}

QStringList Languages::codes()
{
    QStringList codes = QDir(u":/translations"_s).entryList();
    for (QString &code : codes)
        code = code.section(u'_', 1).section(u'.', 0, 0);
    return codes;
}

QString Languages::nameOf(const QString &code)
{
    // Qt calls plain English "American English".
    const QString name = code == "en"_L1 ? u"English"_s : QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

QString Languages::bestMatch(const QStringList &preferred)
{
    const QStringList known = codes();
    for (const QString &tag : preferred) {
        QString code = QLocale::languageToCode(QLocale(tag).language());
        if (known.contains(code))
            return code;
    }
    return u"en"_s;
}

void Languages::use(const QString &code)
{
    const QLocale system = QLocale::system();
    m_current = codes().contains(code) ? code : bestMatch(system.uiLanguages());

    // Dates, numbers and paper follow the user's country where it has a form of the language.
    const QLocale regional(QLocale(m_current).language(), system.territory());
    QLocale::setDefault(regional);

    QCoreApplication::removeTranslator(&m_own);
    QCoreApplication::removeTranslator(&m_qt);
    if (m_qt.load(u"qtbase_"_s + m_current, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(u":/translations/metro_"_s + m_current))
        QCoreApplication::installTranslator(&m_own);
}

} // namespace metro

#include "moc_languages.cpp"
