#pragma once

#include "ui/window/menus.h"
#include "ui/window/print_controller.h"

#include <QMainWindow>

namespace metro {

class PageStack;

/// Wires the menus to the session, the controllers, the pages and the dialogs.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Session &session, Languages &languages);

    /// Puts a game on the table: the one in @p path, else the last one, else a new one.
    void start(const QString &path = {});
    void openFile(const QString &path) { m_files.open(path); }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void connectGameActions();
    void connectOtherActions();
    void refresh();
    void showNotice(const QString &text);

    void newGame();
    void editPlayers();
    void welcome();
    void showAbout();

    Session &m_session;
    Menus m_menus;
    FileController m_files;
    PrintController m_printing;
    PageStack *m_pages = nullptr;
};

} // namespace metro
