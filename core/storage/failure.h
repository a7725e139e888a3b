#pragma once

#include <QString>

#include <exception>
#include <utility>

namespace metro {

/// What every reader and writer throws. It must be caught before it reaches Qt's event loop.
class Failure : public std::exception
{
public:
    enum class Kind : std::uint8_t {
        /// The system stands in the way, and may not do so later.
        Unavailable,
        /// A later release could have written it.
        Newer,
        /// No release would have written it.
        Corrupt,
        /// One game or change is faulty, and the rest of the library is sound.
        Refused
    };

    explicit Failure(QString message, Kind kind = Kind::Unavailable)
        : m_message(std::move(message))
        , m_kind(kind)
    {
    }

    /// Translated plain text that gives the cause.
    const QString &message() const { return m_message; }
    Kind kind() const { return m_kind; }
    const char *what() const noexcept override { return "metro::Failure"; }

private:
    QString m_message;
    Kind m_kind;
};

} // namespace metro
