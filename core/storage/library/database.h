#pragma once

#include "core/storage/failure.h"

#include <QCoreApplication>
#include <QDate>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <functional>
#include <optional>
#include <string_view>

namespace metro {

/// What goes in the place of a "?". Only an empty optional is NULL, where Qt would also make NULL
/// of an empty text.
struct SqlValue {
    SqlValue(const QString &text);
    SqlValue(const QByteArray &bytes);
    SqlValue(std::string_view key);
    SqlValue(QDate date);
    SqlValue(double number);
    SqlValue(std::integral auto number)
        : value(static_cast<qint64>(number))
    {
    }
    template <typename Value>
    SqlValue(const std::optional<Value> &maybe)
        : value(maybe ? SqlValue(*maybe).value : QVariant())
    {
    }

    QVariant value;
};

using SqlValues = std::initializer_list<SqlValue>;

/// The answer to a query, a row at a time. Columns count from 0.
class SqlRows
{
public:
    explicit SqlRows(QSqlQuery query);

    bool next();

    QVariant value(int column) const { return m_query.value(column); }
    bool has(int column) const { return !m_query.isNull(column); }
    QString text(int column) const { return value(column).toString(); }
    QByteArray bytes(int column) const { return value(column).toByteArray(); }
    QDate date(int column) const { return QDate::fromString(text(column), Qt::ISODate); }
    int number(int column) const { return value(column).toInt(); }
    bool flag(int column) const { return value(column).toBool(); }
    template <typename Value>
    std::optional<Value> maybe(int column) const
    {
        return has(column) ? std::optional(value(column).value<Value>()) : std::nullopt;
    }

private:
    QSqlQuery m_query;
};

/// One connection to SQLite, for the thread that made it. Every function throws Failure.
class Database
{
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    /// Makes the file at @p path if there is none.
    explicit Database(const QString &path);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database() = default;

    /// A path for a database that lives in memory for as long as it is open.
    static QString pathInMemory();
    static QString damagedText() { return tr("It is damaged."); }

    const QString &path() const { return m_path; }

    SqlRows run(const QByteArray &sql, SqlValues values = {});
    /// The first column of the first row, or a null variant if there is no row.
    QVariant value(const QByteArray &sql, SqlValues values = {});
    /// The first column of every row.
    QStringList texts(const QByteArray &sql, SqlValues values = {});

    /// Keeps all that @p change does, or nothing if it throws.
    void write(const std::function<void()> &change);
    /// Shows @p work one state of the database, whatever other windows do meanwhile.
    void read(const std::function<void()> &work);

    /// Nothing may be at @p path, or only an empty database.
    void copyTo(const QString &path);
    /// How long to wait while another window writes.
    void setWait(std::chrono::milliseconds wait);

private:
    friend class SqlRows;

    /// Qt keeps connections in a list by name, and this takes ours off it.
    struct Connection {
        Connection();
        Q_DISABLE_COPY_MOVE(Connection)
        ~Connection();

        QSqlDatabase handle;
    };

    [[noreturn]] static void fail(const QSqlError &error);
    void inTransaction(const char *begin, const std::function<void()> &work);

    QString m_path;
    Connection m_connection;
};

} // namespace metro
