#pragma once

#include <QMenu>

class QMainWindow;

namespace metro {

class Languages;
class Preferences;

/// Builds the menu bar and the toolbar, and keeps their texts in the current language. What the
/// actions do is up to the main window.
class Menus : public QObject
{
    Q_OBJECT

public:
    Menus(QMainWindow &window, Preferences &preferences, Languages &languages);

    QMenu *const recent;
    QAction *const newGame;
    QAction *const sameDeal;
    QAction *const open;
    QAction *const save;
    QAction *const saveAs;
    QAction *const review;
    QAction *const record;
    QAction *const print;
    QAction *const printPreview;
    QAction *const exportPdf;
    QAction *const exportBoard;
    QAction *const quit;
    QAction *const undo;
    QAction *const redo;
    QAction *const hint;
    QAction *const players;
    QAction *const fullScreen;
    QAction *const tutorial;
    QAction *const rules;
    QAction *const keys;
    QAction *const about;

private:
    QAction *create(const char *name, const QList<QKeySequence> &shortcuts = {});
    void retranslate() const;
};

} // namespace metro
