#pragma once

#include "core/storage/save_format.h"

#include <QCommandLineParser>

namespace metro {

enum ExitStatus : std::uint8_t { Done = 0, BadInput = 1, BadUsage = 2 };

/// A mistake on the command line, as opposed to one in a file.
class UsageError : public Failure
{
public:
    explicit UsageError(QString message)
        : Failure(std::move(message))
    {
    }
};

/// One command of the `metro` program, with the parts that commands share.
class Command
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    Command() = default;
    virtual ~Command() = default;
    Q_DISABLE_COPY_MOVE(Command)

    virtual QString name() const = 0;
    /// What follows the name on the usage line.
    virtual QString synopsis() const = 0;
    virtual QString summary() const = 0;
    virtual QList<QCommandLineOption> options() const { return {}; }
    virtual bool needsFonts() const { return false; }
    /// Throws UsageError or Failure.
    virtual ExitStatus run(const QCommandLineParser &line) = 0;

    static void print(const QString &text);
    static void print(const QJsonObject &answer);
    static void printError(const QString &text);

protected:
    using JsonAnswer = std::function<QJsonObject(const SavedGame &)>;

    static QCommandLineOption jsonOption();
    static QCommandLineOption jsonLinesOption();
    static QCommandLineOption seedOption();
    static QCommandLineOption threadsOption();
    static int threadsOf(const QCommandLineParser &line);
    static bool wantsJson(const QCommandLineParser &line)
    {
        return line.isSet(QStringLiteral("json"));
    }
    static std::uint64_t seedOf(const QCommandLineParser &line);
    static int numberOf(const QCommandLineParser &line, const QString &option, int lowest,
                        int highest);
    /// Nothing stands for the baseline "random".
    static std::optional<Level> levelOf(const QString &word);
    static QString levelWords();

    static void requireNoFile(const QCommandLineParser &line);
    static QString fileOf(const QCommandLineParser &line);
    static SavedGame load(const QString &path);
    /// Prints the answer for the save in @p path, or for each line of standard input if it is "-".
    static ExitStatus answerInJson(const QString &path, const JsonAnswer &answer);

private:
    static ExitStatus answerStream(const JsonAnswer &answer);
};

std::unique_ptr<Command> showCommand();
std::unique_ptr<Command> printCommand();
std::unique_ptr<Command> hintCommand();
std::unique_ptr<Command> matchCommand();
std::unique_ptr<Command> reviewCommand();
std::unique_ptr<Command> rateCommand();
std::unique_ptr<Command> dailyCommand();
std::unique_ptr<Command> puzzlesCommand();
std::unique_ptr<Command> jobsCommand();
std::unique_ptr<Command> peopleCommand();
std::unique_ptr<Command> gamesCommand();
std::unique_ptr<Command> backupCommand();
std::unique_ptr<Command> restoreCommand();

} // namespace metro
