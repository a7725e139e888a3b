#pragma once

#include <QCoreApplication>
#include <QJsonObject>

namespace metro {

/// Turns the bytes of a file into a JSON object, whatever an editor or mailer did to its encoding.
class JsonText
{
    Q_DECLARE_TR_FUNCTIONS(JsonText)

public:
    /// Throws Failure with the cause and, where there is one, the line.
    static QJsonObject parse(const QByteArray &bytes);
    static QByteArray oneLine(const QJsonObject &object);

private:
    static void refuseRepeatedKeys(const QByteArray &json);
};

} // namespace metro
