#include "core/storage/json_field.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

namespace metro {

JsonField::JsonField(QJsonValue value, QString path)
    : m_value(std::move(value))
    , m_path(std::move(path))
{
}

void JsonField::refuse(const QString &sentence, Failure::Kind kind) const
{
    throw Failure((exists() ? sentence : tr("The field “%1” is missing.")).arg(m_path), kind);
}

QJsonObject JsonField::toObject() const
{
    if (!m_value.isObject())
        refuse(tr("The field “%1” must be a JSON object."));
    return m_value.toObject();
}

JsonField JsonField::operator[](const char *key) const
{
    const QString name = QString::fromLatin1(key);
    return JsonField(toObject().value(name), m_path.isEmpty() ? name : m_path + u'.' + name);
}

QStringList JsonField::keys() const
{
    return toObject().keys();
}

bool JsonField::toBool() const
{
    if (!m_value.isBool())
        refuse(tr("The field “%1” must be true or false."));
    return m_value.toBool();
}

int JsonField::toInt(int lowest, int highest) const
{
    const double number = m_value.toDouble();
    if (!m_value.isDouble() || number != std::floor(number) || number < lowest
        || number > highest) {
        refuse(tr("The field “%1” must be a whole number from %2 to %3.")
                   .arg(QStringLiteral("%1"), QString::number(lowest), QString::number(highest)));
    }
    return static_cast<int>(number);
}

QString JsonField::toString() const
{
    if (!m_value.isString())
        refuse(tr("The field “%1” must be text."));
    return m_value.toString();
}

QString JsonField::toString(qsizetype maxCharacters) const
{
    // Composed first, so that an accent counts once however the file spells it.
    if (toString().normalized(QString::NormalizationForm_C).toUcs4().size() > maxCharacters) {
        refuse(tr("The field “%1” is longer than %2 characters.")
                   .arg(QStringLiteral("%1"), QString::number(maxCharacters)));
    }
    return toString();
}

int JsonField::toChoice(const QStringList &words) const
{
    const qsizetype index = words.indexOf(m_value.toString());
    if (index < 0) {
        refuse(tr("The field “%1” must be one of these: %2.")
                   .arg(QStringLiteral("%1"), words.join(QStringLiteral(", "))),
               m_value.isString() ? Failure::Kind::Newer : Failure::Kind::Corrupt);
    }
    return static_cast<int>(index);
}

std::vector<JsonField> JsonField::items(int fewest, int most) const
{
    if (!m_value.isArray())
        refuse(tr("The field “%1” must be a list."));
    const QJsonArray array = m_value.toArray();
    if (array.size() < fewest || array.size() > most) {
        const QString wanted =
            fewest == most ? QString::number(most) : QStringLiteral("%1–%2").arg(fewest).arg(most);
        refuse(tr("The list “%1” must have %2 entries, but it has %3.")
                   .arg(QStringLiteral("%1"), wanted, QString::number(array.size())));
    }
    std::vector<JsonField> fields;
    fields.reserve(array.size());
    for (const auto &item : array)
        fields.emplace_back(item, m_path + u'[' + QString::number(fields.size()) + u']');
    return fields;
}

void JsonField::requireVersion(int newest) const
{
    const int version = (*this)["version"].toInt(1, std::numeric_limits<int>::max());
    if (version > newest) {
        throw Failure(tr("It has format version %1, and this Metro reads up to version %2. "
                         "Please use a newer Metro.")
                          .arg(version)
                          .arg(newest),
                      Failure::Kind::Newer);
    }
}

} // namespace metro
