#pragma once

#include <QLocale>
#include <QObject>
#include <QTranslator>

namespace metro {

/// The one owner of the translators, Metro's and Qt's.
class Languages : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// One for each catalogue that is compiled in.
    static QStringList codes();
    /// The language's name for itself.
    static QString nameOf(const QString &code);
    /// The first of @p preferred, such as "fr-BE", that Metro speaks, or else English.
    static QString bestMatch(const QStringList &preferred);

    const QString &current() const { return m_current; }
    /// Follows the system if @p code is none of codes().
    void use(const QString &code);

private:
    QString m_current;
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace metro
