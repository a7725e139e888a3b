#pragma once

#include "core/game/plain_text.h"
#include "core/storage/failure.h"

#include <QCoreApplication>
#include <QJsonValue>

#include <vector>

namespace metro {

/// A JSON value that knows its own name. Each accessor throws a Failure that names the field if it
/// is missing or of the wrong type or range, where QJsonValue would give 0.
class JsonField
{
    Q_DECLARE_TR_FUNCTIONS(JsonField)

public:
    explicit JsonField(QJsonValue value, QString path = {});

    JsonField operator[](const char *key) const;
    bool exists() const { return !m_value.isUndefined(); }
    const QJsonValue &value() const { return m_value; }

    bool toBool() const;
    bool toBool(bool fallback) const { return exists() ? toBool() : fallback; }
    int toInt(int lowest, int highest) const;
    int toInt(int lowest, int highest, int fallback) const
    {
        return exists() ? toInt(lowest, highest) : fallback;
    }
    QString toString() const;
    QString toString(qsizetype maxCharacters) const;
    /// The index of the value in @p words.
    int toChoice(const QStringList &words) const;
    std::vector<JsonField> items(int fewest, int most) const;
    QStringList keys() const;

    /// Checks the "version" key of this object against the @p newest that this program reads.
    void requireVersion(int newest) const;
    /// @p sentence has %1 for the field's name.
    [[noreturn]] void refuse(const QString &sentence,
                             Failure::Kind kind = Failure::Kind::Corrupt) const;

private:
    QJsonObject toObject() const;

    QJsonValue m_value;
    QString m_path;
};

/// The one of @p choices whose keyOf() the @p field holds.
template <typename Enum, std::size_t count>
Enum readChoice(const JsonField &field, const std::array<Enum, count> &choices)
{
    QStringList keys;
    for (const Enum choice : choices)
        keys << toQString(keyOf(choice));
    return choices[field.toChoice(keys)];
}

} // namespace metro
