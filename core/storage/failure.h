#pragma once

#include <QString>

#include <exception>
#include <utility>

namespace metro {

/// What every reader and writer throws. It must be caught before it reaches Qt's event loop.
class Failure : public std::exception
{
public:
    explicit Failure(QString message)
        : m_message(std::move(message))
    {
    }

    /// Translated plain text that gives the cause.
    const QString &message() const { return m_message; }
    const char *what() const noexcept override { return "metro::Failure"; }

private:
    QString m_message;
};

} // namespace metro
