#include "app/command_line.h"

#include "core/game/plain_text.h"
#include "core/text/languages.h"

using namespace Qt::StringLiterals;

namespace metro {

namespace {

QString helpRow(const QString &term, const QString &meaning)
{
    return u"  "_s + term.leftJustified(19) + u' ' + meaning;
}

} // namespace

CommandLine::CommandLine(QStringList arguments)
    : m_arguments(std::move(arguments))
{
    for (const auto create : {showCommand, printCommand, hintCommand, matchCommand, reviewCommand,
                              rateCommand, dailyCommand, puzzlesCommand, jobsCommand, peopleCommand,
                              gamesCommand, backupCommand, restoreCommand})
        m_commands.push_back(create());

    // A session manager starts the program again with these two words.
    if (const qsizetype at = m_arguments.indexOf(u"-session"_s);
        at > 0 && at + 1 < m_arguments.size() && !m_arguments.first(at).contains(u"--"_s)) {
        m_session = m_arguments[at + 1];
        m_arguments.remove(at, 2);
    }

    // A lenient first pass: the command's own options are not known yet.
    QCommandLineParser first;
    first.addOption({u"language"_s, {}, u"L"_s});
    first.parse(m_arguments);
    m_language = first.value(u"language"_s);
    const QString word = first.positionalArguments().value(0);
    for (const auto &command : m_commands) {
        if (command->name() == word) {
            m_command = command.get();
            m_arguments.removeAt(m_arguments.indexOf(word, 1));
        }
    }
}

QList<QCommandLineOption> CommandLine::options() const
{
    QList<QCommandLineOption> options =
        m_command ? m_command->options() : QList<QCommandLineOption>();
    options.append({u"language"_s,
                    tr("The language of all text: %1.").arg(Languages::codes().join(u", "_s)),
                    u"CODE"_s});
    options.append({{u"h"_s, u"help"_s}, tr("Show this help.")});
    options.append({{u"v"_s, u"version"_s}, tr("Show the version.")});
    return options;
}

/// QCommandLineParser::helpText() has no notion of commands, and Qt has no Dutch for it.
QString CommandLine::help() const
{
    QStringList lines;
    if (m_command) {
        lines << tr("Usage: metro %1 [options]")
                     .arg((m_command->name() + u' ' + m_command->synopsis()).trimmed())
              << m_command->summary();
    } else {
        lines << tr("Usage: metro [FILE] [options]")
              << tr("Play Metro, the tile-laying game, in a window.") << QString()
              << tr("Commands, which need no display (metro COMMAND --help says more):");
        for (const auto &command : m_commands)
            lines << helpRow(command->name(), command->summary());
    }
    lines << QString() << tr("Options:");
    const QList<QCommandLineOption> all = options();
    for (const QCommandLineOption &option : all)
        lines << helpRow(u"--"_s + option.names().constLast() + u' ' + option.valueName(),
                         option.description());
    return lines.join(u'\n');
}

CommandLine::Outcome CommandLine::parseAndRun()
{
    QCommandLineParser line;
    line.addOptions(options());
    if (!line.parse(m_arguments)) {
        const QStringList unknown = line.unknownOptionNames();
        throw UsageError(unknown.isEmpty()
                             ? tr("An option lacks its value, or has one that it does not take.")
                             : tr("There is no option “%1”.").arg(printable(unknown.first())));
    }
    if (line.isSet(u"language"_s) && !Languages::codes().contains(m_language))
        throw UsageError(
            tr("--language takes one of these: %1.").arg(Languages::codes().join(u", "_s)));
    if (line.isSet(u"help"_s) || line.isSet(u"version"_s)) {
        Command::print(
            line.isSet(u"help"_s) ? help() : u"metro "_s + QCoreApplication::applicationVersion());
        return {};
    }
    if (m_command)
        return {m_command->run(line), {}};

    const QStringList files = line.positionalArguments();
    if (files.size() > 1)
        throw UsageError(tr("There is no command “%1”.").arg(printable(files.first())));
    return {Done, WindowRequest{files.value(0), m_language, m_session,
                                tr("There is no display to open the window on. “metro --help” "
                                   "lists what works without one."),
                                tr("Qt could not load the plugin that opens windows. Install it "
                                   "(on Debian: qt6-qpa-plugins), or check QT_QPA_PLATFORM.")}};
}

CommandLine::Outcome CommandLine::run()
{
    try {
        return parseAndRun();
    } catch (const UsageError &error) {
        const QString command = m_command ? u"metro "_s + m_command->name() : u"metro"_s;
        Command::printError(error.message() + u'\n' + tr("Try “%1 --help”.").arg(command));
        return {BadUsage, {}};
    } catch (const Failure &failure) {
        Command::printError(failure.message());
        return {BadInput, {}};
    }
}

} // namespace metro
