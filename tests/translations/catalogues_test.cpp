#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;

namespace metro::test {

/// `./dev lint` checks that the catalogues hold every string of the code.
class CataloguesTest : public QObject
{
    Q_OBJECT

    static QStringList placeholders(const QString &text)
    {
        static const QRegularExpression pattern(u"%L?[0-9n]|&(?=\\w)|\\*\\.\\w+"_s,
                                                QRegularExpression::UseUnicodePropertiesOption);
        QStringList found;
        for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

    static QStringList translationsIn(const QString &language)
    {
        QXmlStreamReader xml(
            contentsOf(sourcePath("translations") + u"/metro_%1.ts"_s.arg(language)));
        QStringList texts;
        bool isTranslation = false;
        while (!xml.atEnd()) {
            xml.readNext();
            if (xml.name() == u"translation")
                isTranslation = xml.isStartElement();
            else if (isTranslation && xml.isCharacters() && !xml.isWhitespace())
                texts << xml.text().toString().remove(u'&').simplified();
        }
        return texts;
    }

private slots:
    void wordsThatMisleadStayOut_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("banned");
        const auto ban = [](const char *why, const QString &language, const QString &pattern) {
            QTest::newRow(why) << language << pattern;
        };
        ban("adversaire", u"fr"_s, uR"(\b[Rr]iva(l|ux)\b)"_s);
        ban("tirage", u"fr"_s, uR"(\b(la|de|une|mêmes?) donnes?\b|aux tuiles)"_s);
        ban("énigme", u"fr"_s, uR"(Problème|[Pp]uzzle)"_s);
        ban("points manqués", u"fr"_s, uR"([Pp]oints perdus)"_s);
        ban("pastille", u"fr"_s, uR"(marquée d’un point|points rouges)"_s);
        ban("enregistrer", u"fr"_s, uR"([Ss]auvegard(?!es? automatique)|[Éé]craser)"_s);
        ban("no jargon", u"fr"_s, uR"([Dd]idacticiel|non vues)"_s);
        ban("a French error names its subject", u"fr"_s, uR"(^Il (est|n’a|utilise) )"_s);
        ban("spoorstuk", u"nl"_s, uR"([Pp]assage)"_s);
        ban("gemiste punten", u"nl"_s, uR"([Vv]erloren punten)"_s);
        ban("short words", u"nl"_s, uR"([Vv]oltooi|volstaat|[Oo]verschrijven)"_s);
        ban("oplichten alone is to swindle", u"nl"_s, uR"((?<!laten )oplichten)"_s);
        ban("no gender, no possessive", u"nl"_s, uR"(\bhaar\b|%\d’s)"_s);
        ban("a Dutch error names its subject", u"nl"_s, uR"(^Het (is|heeft|gebruikt) )"_s);
    }
    void wordsThatMisleadStayOut()
    {
        QFETCH(QString, language);
        QFETCH(QString, banned);
        const QRegularExpression pattern(banned, QRegularExpression::UseUnicodePropertiesOption);
        const QStringList texts = translationsIn(language);
        QVERIFY(pattern.isValid() && texts.size() > 300);
        QCOMPARE(texts.filter(pattern).join(u'\n'), QString());
    }

    void everyEntryIsFinishedAndKeepsItsPlaceholders_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(sourcePath("translations")).entryInfoList({u"*.ts"_s});
        QVERIFY(files.size() >= 3);
        for (const QFileInfo &file : files)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    void everyEntryIsFinishedAndKeepsItsPlaceholders()
    {
        QFETCH(QString, path);
        static const QRegularExpression badFrenchSpacing(u"[^\u00a0][:?!;»]|«[^\u00a0]"_s);
        QXmlStreamReader xml(contentsOf(path));
        QString source;
        bool isPlural = false;
        int checked = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message")
                isPlural = xml.attributes().hasAttribute(u"numerus"_s);
            else if (xml.name() == u"source")
                source = xml.readElementText();
            else if (xml.name() == u"translation")
                QVERIFY2(!xml.attributes().hasAttribute(u"type"_s), qUtf8Printable(source));
            if (xml.isStartElement()
                && xml.name() == (isPlural ? u"numerusform"_s : u"translation"_s)) {
                const QString text = xml.readElementText();
                QVERIFY2(!text.isEmpty() && !text.contains(u"(s)"), qUtf8Printable(source));
                QVERIFY2(placeholders(text) == placeholders(source), qUtf8Printable(text));
                QVERIFY2(!path.endsWith(u"_fr.ts") || !text.contains(badFrenchSpacing),
                         qUtf8Printable(text));
                ++checked;
            }
        }
        QVERIFY(!xml.hasError() && checked > 300);
    }
};
METRO_SUITE(CataloguesTest)

} // namespace metro::test

#include "catalogues_test.moc"
