#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace metro::test {

/// tests/saves/answers-*.jsonl hold what each release answered, and are never edited. A line has
/// the arguments, any input, the exit status and the JSON answers. Keys may be added to those, and
/// their values may change unless the line says "exact".
class PromiseTest : public QObject
{
    Q_OBJECT

    /// The path of the first thing in @p promised that @p given lacks, or nothing.
    static QString breach(const QJsonValue &promised, const QJsonValue &given, bool isExact)
    {
        if (promised.type() != given.type())
            return u" has another type"_s;
        if (promised.isObject()) {
            const QStringList keys = promised.toObject().keys();
            for (const QString &key : keys) {
                // A wording is no promise, and a move that is chosen anew may be of the other kind.
                const bool isFree =
                    key == u"error" || (!isExact && given[key][u"action"].isString());
                const QString found = isFree && given[key].type() == promised[key].type()
                                          ? QString()
                                          : breach(promised[key], given[key], isExact);
                if (!found.isEmpty())
                    return u'.' + key + found;
            }
            return {};
        }
        if (!promised.isArray())
            return isExact && promised != given ? u" has another value"_s : QString();
        if (promised.toArray().size() != given.toArray().size())
            return u" has another length"_s;
        for (qsizetype index = 0; index < promised.toArray().size(); ++index) {
            if (const QString found = breach(promised[index], given[index], isExact);
                !found.isEmpty())
                return u"[%1]"_s.arg(index) + found;
        }
        return {};
    }

private slots:
    void aLostKeyOrAChangedValueIsABreach()
    {
        const QJsonObject promised{{u"scores"_s, QJsonArray{1, 2}}};
        const QJsonObject changed{{u"scores"_s, QJsonArray{1, 3}}, {u"new"_s, 1}};
        QCOMPARE(breach(promised, changed, true), u".scores[1] has another value");
        QCOMPARE(breach(promised, changed, false), QString());
        QCOMPARE(breach(changed, promised, false), u".new has another type");
    }

    void everyReleasesAnswersStillHold_data()
    {
        QTest::addColumn<QJsonObject>("promise");
        const QFileInfoList files =
            QDir(sourcePath("tests/saves")).entryInfoList({u"answers-*.jsonl"_s});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files) {
            int number = 0;
            for (const QByteArray &line : contentsOf(file.filePath()).trimmed().split('\n'))
                QTest::addRow("%s:%d", qPrintable(file.fileName()), ++number)
                    << QJsonDocument::fromJson(line).object();
        }
    }

    void everyReleasesAnswersStillHold()
    {
        QFETCH(const QJsonObject, promise);
        const QTemporaryDir scratch;
        QStringList arguments = promise[u"arguments"].toString().split(u' ');
        arguments.replaceInStrings(u"SAVES"_s, sourcePath("tests/saves"))
            .replaceInStrings(u"SCRATCH"_s, scratch.path());
        const Run result = run(metroProgram(), arguments, promise[u"input"].toString().toUtf8());
        QCOMPARE(result.status, promise[u"status"].toInt(-2));
        QCOMPARE(QJsonArray::fromStringList(QDir(scratch.path()).entryList(QDir::Files)),
                 promise[u"files"].toArray());
        if (!promise.contains(u"answers"))
            return;
        QJsonArray answers;
        for (const QString &line : result.output.split(u'\n', Qt::SkipEmptyParts))
            answers << QJsonDocument::fromJson(line.toUtf8()).object();
        QCOMPARE(breach(promise[u"answers"], answers, promise[u"exact"].toBool()), QString());
    }
};

METRO_SUITE(PromiseTest)

} // namespace metro::test

#include "promise_test.moc"
