#include "core/storage/json_text.h"

#include "core/game/plain_text.h"
#include "core/storage/failure.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>
#include <QStringDecoder>

namespace metro {

namespace {

Failure corrupt(const QString &message)
{
    return Failure(message, Failure::Kind::Corrupt);
}

/// Release 1.0.0 opens this code page, which Qt knows only when it is built with ICU.
QString fromWindows1252(const QByteArray &bytes)
{
    constexpr std::u16string_view from0x80 =
        u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xa0)
            character = from0x80[character.unicode() - 0x80];
    }
    return text;
}

QString decode(const QByteArray &bytes)
{
    std::optional<QStringConverter::Encoding> encoding;
    for (const char16_t first : std::u16string_view(u"{ \t\r\n\u00a0"))
        encoding = encoding ? encoding : QStringConverter::encodingForData(bytes, first);
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    const QString text = decoder.decode(bytes);
    return decoder.hasError() && !encoding ? fromWindows1252(bytes) : text;
}

/// Mailers keep an indent by making its spaces non-breaking. No JSON string spans two lines.
QString withPlainIndents(QString text)
{
    bool isIndent = true;
    for (QChar &character : text) {
        isIndent = character == u'\n' || (isIndent && character.isSpace());
        if (isIndent && character == QChar::Nbsp)
            character = u' ';
    }
    return text;
}

qsizetype lineAt(const QByteArray &json, qsizetype offset)
{
    return 1 + json.left(offset).count('\n');
}

/// The index just past the string that opens at @p quote.
qsizetype endOfString(const QByteArray &json, qsizetype quote)
{
    qsizetype at = quote + 1;
    while (at < json.size() && json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
    return at + 1;
}

} // namespace

QJsonObject JsonText::parse(const QByteArray &bytes)
{
    const QByteArray json =
        withPlainIndents(decode(bytes)).toUtf8().replace("\r\n", "\n").replace('\r', '\n');
    const QByteArray content = json.trimmed();
    if (content.isEmpty())
        throw corrupt(tr("It is empty."));
    if (!content.startsWith('{'))
        throw corrupt(tr("It is not a Metro file."));

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    const qsizetype line = lineAt(json, error.offset);
    if (error.error == QJsonParseError::DeepNesting)
        throw corrupt(tr("The data on line %1 is nested too deeply.").arg(line));
    if (error.error != QJsonParseError::NoError) {
        throw corrupt(json.mid(error.offset).trimmed().isEmpty() && !content.endsWith('}')
                          ? tr("It is cut off at line %1.").arg(line)
                          : tr("It is damaged: line %1 is not valid JSON.").arg(line));
    }
    refuseRepeatedKeys(json);
    return document.object();
}

QByteArray JsonText::oneLine(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// Qt would silently keep the last value. @p json is known to be valid.
void JsonText::refuseRepeatedKeys(const QByteArray &json)
{
    QList<QSet<QString>> openObjects;
    QByteArrayView lastString;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == '"') {
            const qsizetype end = std::min(endOfString(json, at), json.size());
            lastString = QByteArrayView(json).sliced(at, end - at);
            at = end - 1;
        } else if (json[at] == '{') {
            openObjects.emplaceBack();
        } else if (json[at] == '}' && !openObjects.isEmpty()) {
            openObjects.removeLast();
        } else if (json[at] == ':' && !openObjects.isEmpty()) {
            const QString key =
                lastString.contains('\\')
                    ? QJsonDocument::fromJson('[' + lastString.toByteArray() + ']')[0].toString()
                    : QString::fromUtf8(lastString.sliced(1).chopped(1));
            if (openObjects.last().contains(key)) {
                throw corrupt(tr("The field “%1” appears a second time on line %2.")
                                  .arg(printable(key.left(40)), QString::number(lineAt(json, at))));
            }
            openObjects.last().insert(key);
        }
    }
}

} // namespace metro
