#pragma once

#include "ui/window/tool_strip.h"
#include "ui/window/window_parts.h"

namespace metro {

/// The frame round the pages: it owns the parts, and keeps the title and the menus up to date.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Session &session, Languages &languages);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// See startUp().
    void start(const QString &path = {});
    void openFile(const QString &path) { m_files.open(path); }
    /// The system is ending the session, so closing the window must ask nothing.
    void prepareForShutdown();

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    bool askAboutHelp(Event kind);
    void showAsReaderWants();
    void refreshTitle();

    Session &m_session;
    ToolStrip *m_tools;
    Actions m_actions;
    PageStack *m_pages;
    Notices m_notices;
    FileController m_files;
    PrintController m_printing;
    WindowParts m_parts;
    /// Holds the computers from the moment that the user wants to quit.
    std::optional<QObject> m_closing;
    bool m_isShuttingDown = false;
};

} // namespace metro
