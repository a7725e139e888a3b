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

private slots:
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
