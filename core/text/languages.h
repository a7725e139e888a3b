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
    /// Gives way to an InLanguage.
    class OwnTranslator : public QTranslator
    {
    public:
        QString translate(const char *context, const char *source, const char *disambiguation,
                          int count) const override;
    };

    QString m_current;
    OwnTranslator m_own;
    QTranslator m_qt;
};

/// While it lives, Metro's texts come in another language, and no widget hears of
/// it. A @p code that is none of Languages::codes() stands for the window's language. It is for
/// the window's thread only.
class InLanguage
{
public:
    explicit InLanguage(const QString &code);
    ~InLanguage();
    Q_DISABLE_COPY_MOVE(InLanguage)

private:
    const QTranslator *m_outer;
};

} // namespace metro
