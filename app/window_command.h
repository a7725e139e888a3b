#pragma once

#include <QString>

namespace metro {

struct WindowRequest {
    QString file;
    /// Overrides the remembered language for this run.
    QString language;
    /// Translated beforehand, since without a display there is no application to do it.
    QString noDisplayMessage;
};

/// Runs the window until it is closed. No other application object may exist.
int runWindow(char **argv, const WindowRequest &request);

} // namespace metro
