#include "core/storage/library/database.h"

#include "core/game/plain_text.h"
#include "core/game/setup.h"
#include "core/storage/files.h"

#include <QSqlError>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

/// SQLite's primary result codes. Qt passes them on as text.
enum SqliteCode : std::uint8_t {
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    Constraint = 19,
    NotADatabase = 26
};

} // namespace

SqlValue::SqlValue(const QString &text)
    : value(text.isNull() ? u""_s : text)
{
}

SqlValue::SqlValue(const QByteArray &bytes)
    : value(bytes.isNull() ? QByteArray("") : bytes)
{
}

SqlValue::SqlValue(std::string_view key)
    : SqlValue(toQString(key))
{
}

SqlValue::SqlValue(QDate date)
    : SqlValue(date.toString(Qt::ISODate))
{
}

SqlValue::SqlValue(double number)
    : value(number)
{
}

SqlRows::SqlRows(QSqlQuery query)
    : m_query(std::move(query))
{
}

bool SqlRows::next()
{
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        Database::fail(m_query.lastError());
    return false;
}

Database::Connection::Connection()
    : handle(QSqlDatabase::addDatabase(u"QSQLITE"_s, newId()))
{
}

Database::Connection::~Connection()
{
    const QString name = std::exchange(handle, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString &path)
    : m_path(path)
{
    QSqlDatabase &handle = m_connection.handle;
    if (!handle.isValid())
        throw Failure(
            Database::tr("Qt’s driver for SQLite is missing (on Debian: libqt6sql6-sqlite)."));
    handle.setDatabaseName(path);
    handle.setConnectOptions(u"QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=2500"_s);
    if (!handle.open())
        fail(handle.lastError());
    // An erased name must not stay in the file's free pages, and a backup may be anybody's work.
    for (const char *setting : {"foreign_keys = ON", "secure_delete = ON", "temp_store = MEMORY",
                                "trusted_schema = OFF", "cell_size_check = ON"})
        run("PRAGMA " + QByteArray(setting));
}

QString Database::pathInMemory()
{
    return u"file:/%1?vfs=memdb"_s.arg(newId());
}

void Database::fail(const QSqlError &error)
{
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy: throw Failure(Database::tr("Another window is using it."));
    case ReadOnly:
    case CannotOpen: throw Failure(Database::tr("Metro may not read or write it, or its folder."));
    case InputOutput:
    case Full: throw Failure(Files::notWholeText());
    case Corrupt:
    case NotADatabase: throw Failure(damagedText(), Failure::Kind::Corrupt);
    case Constraint: throw Failure(damagedText(), Failure::Kind::Refused);
    default: throw Failure(Files::systemText(error.databaseText()));
    }
}

// NOLINTNEXTLINE(readability-make-member-function-const): a statement may change the database.
SqlRows Database::run(const QByteArray &sql, SqlValues values)
{
    QSqlQuery query(m_connection.handle);
    query.setForwardOnly(true);
    if (!query.prepare(QString::fromUtf8(sql)))
        fail(query.lastError());
    for (const SqlValue &bound : values)
        query.addBindValue(bound.value);
    if (!query.exec())
        fail(query.lastError());
    return SqlRows(std::move(query));
}

QVariant Database::value(const QByteArray &sql, SqlValues values)
{
    SqlRows rows = run(sql, values);
    return rows.next() ? rows.value(0) : QVariant();
}

QStringList Database::texts(const QByteArray &sql, SqlValues values)
{
    QStringList column;
    for (SqlRows rows = run(sql, values); rows.next();)
        column << rows.text(0);
    return column;
}

void Database::inTransaction(const char *begin, const std::function<void()> &work)
{
    run(begin);
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // After some errors SQLite has rolled back already, so this is allowed to fail.
        m_connection.handle.rollback();
        throw;
    }
}

void Database::write(const std::function<void()> &change)
{
    // A write that begins as a read would fail at once if another window writes, and not wait.
    inTransaction("BEGIN IMMEDIATE", change);
}

void Database::read(const std::function<void()> &work)
{
    inTransaction("BEGIN", work);
}

void Database::copyTo(const QString &path)
{
    run("VACUUM INTO ?", {path});
}

void Database::setWait(std::chrono::milliseconds wait)
{
    run("PRAGMA busy_timeout = " + QByteArray::number(static_cast<qint64>(wait.count())));
}

} // namespace metro
