#include "app/command.h"

#include "core/engine/parallel.h"
#include "core/game/plain_text.h"
#include "core/storage/files.h"
#include "core/storage/json_text.h"

#include <QJsonDocument>

#include <iostream>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

/// A line that is too long is skipped, but one that outlasts this is taken to have no end.
constexpr std::streamsize mostBytesSkipped = std::streamsize{64} << 20;

QJsonObject errorAnswer(const Failure &failure)
{
    QJsonObject answer{{u"error"_s, failure.message()}};
    if (const auto *fault = dynamic_cast<const FaultyMove *>(&failure))
        answer.insert(u"move", fault->number());
    return answer;
}

} // namespace

void Command::print(const QString &text)
{
    if (!(std::cout << text.toStdString() << '\n').flush())
        throw Failure(tr("The answer could not be written to standard output."));
}

void Command::print(const QJsonObject &answer)
{
    print(QString::fromUtf8(JsonText::oneLine(answer)));
}

void Command::printError(const QString &text)
{
    std::cerr << "metro: " << text.toStdString() << '\n';
}

QCommandLineOption Command::jsonOption()
{
    return {u"json"_s, tr("Answer in one line of JSON.")};
}

QCommandLineOption Command::jsonLinesOption()
{
    return {QStringLiteral("json"), tr("Give each as a line of JSON.")};
}

QCommandLineOption Command::seedOption()
{
    return {u"seed"_s, tr("The same number gives the same result (default: 0)."), u"N"_s, u"0"_s};
}

QCommandLineOption Command::threadsOption()
{
    return {u"threads"_s, tr("The number of threads (default: one for each core)."), u"N"_s,
            QString::number(coreCount())};
}

int Command::threadsOf(const QCommandLineParser &line)
{
    return numberOf(line, u"threads"_s, 1, 1024);
}

std::uint64_t Command::seedOf(const QCommandLineParser &line)
{
    bool valid = false;
    const std::uint64_t seed = line.value(u"seed"_s).toULongLong(&valid);
    if (!valid)
        throw UsageError(tr("--seed takes a whole number that is not negative."));
    return seed;
}

int Command::numberOf(const QCommandLineParser &line, const QString &option, int lowest,
                      int highest)
{
    bool valid = false;
    const int number = line.value(option).toInt(&valid);
    if (!valid || number < lowest || number > highest)
        throw UsageError(
            tr("--%1 takes a whole number from %2 to %3.").arg(option).arg(lowest).arg(highest));
    return number;
}

QString Command::levelWords()
{
    QStringList words{u"random"_s};
    for (const Level level : classicLevels)
        words << toQString(keyOf(level));
    words << toQString(keyOf(allStops.front())) + u" … "_s + toQString(keyOf(allStops.back()));
    return words.join(u", "_s);
}

std::optional<Level> Command::levelOf(const QString &word)
{
    const std::optional<Level> level = levelFromKey(word.toStdString());
    if (!level && word != "random"_L1)
        throw UsageError(
            tr("“%1” is not a level. The levels are: %2.").arg(printable(word), levelWords()));
    return level;
}

void Command::requireNoFile(const QCommandLineParser &line)
{
    if (!line.positionalArguments().isEmpty())
        throw UsageError(tr("This command takes no file."));
}

QString Command::fileOf(const QCommandLineParser &line)
{
    const QStringList files = line.positionalArguments();
    if (files.size() != 1)
        throw UsageError(tr("Give exactly one file."));
    if (files.first() == "-"_L1 && !(line.optionNames().contains(u"json"_s)))
        throw UsageError(tr("Reading saves from standard input needs --json."));
    return files.first();
}

SavedGame Command::load(const QString &path)
{
    try {
        return SaveFormat::parse(Files::read(path));
    } catch (const FaultyMove &fault) {
        throw FaultyMove(Files::cannotOpenText(path, fault.message()), fault.soundPart());
    } catch (const Failure &failure) {
        throw Failure(Files::cannotOpenText(path, failure.message()));
    }
}

ExitStatus Command::answerInJson(const QString &path, const JsonAnswer &answer)
{
    if (path == "-"_L1)
        return answerStream(answer);
    try {
        print(answer(load(path)));
    } catch (const Failure &failure) {
        print(errorAnswer(failure));
        throw;
    }
    return Done;
}

ExitStatus Command::answerStream(const JsonAnswer &answer)
{
    ExitStatus status = Done;
    std::vector<char> buffer(maxSaveBytes + 1);
    while (std::cin.getline(buffer.data(), std::ssize(buffer)).gcount() > 0) {
        const bool isTooLong = std::cin.fail();
        const std::streamsize length = std::cin.gcount() - (std::cin.eof() ? 0 : 1);
        QJsonObject reply;
        try {
            if (isTooLong)
                throw Failure(Files::tooLargeText(maxSaveBytes));
            reply = answer(SaveFormat::parse(QByteArray(buffer.data(), length)));
        } catch (const Failure &failure) {
            reply = errorAnswer(failure);
            status = BadInput;
        }
        print(reply);
        if (isTooLong) {
            std::cin.clear();
            if (std::cin.ignore(mostBytesSkipped, '\n').gcount() == mostBytesSkipped)
                throw Failure(tr("A line of standard input does not end."));
        }
    }
    return status;
}

} // namespace metro
