#pragma once

#include <QString>

namespace metro {

struct WindowRequest {
    QString file;
    /// Overrides the remembered language for this run.
    QString language;
    /// What a session manager gave, if it started the program.
    QString session;
    /// Translated beforehand, since without a display there is no application to do it.
    QString noDisplayMessage;
    QString noPluginMessage;
};

/// Runs the window until it is closed. No other application object may exist.
int runWindow(char **argv, const WindowRequest &request);

} // namespace metro
