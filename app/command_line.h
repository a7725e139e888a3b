#pragma once

#include "app/command.h"
#include "app/window_command.h"

namespace metro {

/// Picks the command, checks its options, and answers --help and --version.
class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    struct Outcome {
        ExitStatus status = Done;
        /// Set if there was no command, so the window is to open.
        std::optional<WindowRequest> window;
    };

    explicit CommandLine(QStringList arguments);

    /// These two are known before any text is made.
    const QString &language() const { return m_language; }
    bool needsFonts() const { return m_command != nullptr && m_command->needsFonts(); }

    Outcome run();

private:
    Outcome parseAndRun();
    QList<QCommandLineOption> options() const;
    QString help() const;

    std::vector<std::unique_ptr<Command>> m_commands;
    /// Without the command's name.
    QStringList m_arguments;
    Command *m_command = nullptr;
    QString m_language;
    QString m_session;
};

} // namespace metro
