#pragma once

#include <QString>

#include <string_view>

namespace metro {

inline QString toQString(std::string_view key)
{
    return QString::fromLatin1(key.data(), static_cast<qsizetype>(key.size()));
}

/// Foreign text, made safe to show on one line: control characters and line breaks become spaces,
/// and marks that change the direction of writing are dropped.
inline QString printable(const QString &text)
{
    QString result;
    for (const QChar character : text) {
        const char16_t code = character.unicode();
        const bool setsDirection = (code >= 0x202a && code <= 0x202e)
                                   || (code >= 0x2066 && code <= 0x2069) || code == 0x200e
                                   || code == 0x200f || code == 0x061c;
        const bool breaksLine = character.category() == QChar::Other_Control
                                || character == QChar::LineSeparator
                                || character == QChar::ParagraphSeparator;
        if (!setsDirection)
            result += breaksLine ? QChar(u' ') : character;
    }
    return result;
}

} // namespace metro
