#include "ui/window/menus.h"

#include "ui/panels/icons.h"
#include "ui/panels/widgets.h"
#include "ui/window/settings_menus.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace metro {

namespace {

/// A null entry stands for a separator.
void fill(QMenu *menu, std::initializer_list<QAction *> actions)
{
    for (QAction *action : actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
}

} // namespace

// The keys are spelled out, because Qt's standard ones differ between desktops or are missing.
Menus::Menus(QMainWindow &window, Preferences &preferences, Languages &languages)
    : QObject(&window)
    , recent(new QMenu(&window))
    , newGame(create("new", {Qt::CTRL | Qt::Key_N}))
    , sameDeal(create("sameDeal"))
    , open(create("open", {Qt::CTRL | Qt::Key_O}))
    , save(create("save", {Qt::CTRL | Qt::Key_S}))
    , saveAs(create("saveAs", {Qt::CTRL | Qt::SHIFT | Qt::Key_S}))
    , review(create("review", {Qt::CTRL | Qt::Key_R}))
    , record(create("record"))
    , print(create("print", {Qt::CTRL | Qt::Key_P}))
    , printPreview(create("printPreview"))
    , exportPdf(create("exportPdf"))
    , exportBoard(create("exportBoard"))
    , quit(create("quit", {Qt::CTRL | Qt::Key_Q}))
    , undo(create("undo", {Qt::CTRL | Qt::Key_Z}))
    , redo(create("redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}))
    , hint(create("hint", {Qt::Key_H}))
    , players(create("players"))
    , fullScreen(create("fullScreen", {Qt::Key_F11}))
    , tutorial(create("tutorial"))
    , rules(create("rules", {Qt::Key_F1}))
    , keys(create("keys", {Qt::Key_F2}))
    , about(create("about"))
{
    recent->setObjectName("recent");
    fullScreen->setCheckable(true);
    quit->setMenuRole(QAction::QuitRole);
    about->setMenuRole(QAction::AboutRole);

    QMenuBar *bar = window.menuBar();
    QMenu *game = bar->addMenu(QString());
    fill(game, {newGame, sameDeal, open, recent->menuAction(), save, saveAs, nullptr, review,
                record, nullptr, print, printPreview, exportPdf, exportBoard, nullptr, quit});
    QMenu *edit = bar->addMenu(QString());
    fill(edit, {undo, redo, nullptr, hint, players});
    auto *view = new ViewMenu(preferences, bar);
    fill(view, {nullptr, fullScreen});
    bar->addMenu(view);
    bar->addMenu(new LanguageMenu(languages, preferences, bar));
    QMenu *help = bar->addMenu(QString());
    fill(help, {tutorial, rules, keys, nullptr, about});

    QToolBar *tools = window.addToolBar(QString());
    tools->setMovable(false);
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools->setIconSize({20, 20});
    tools->toggleViewAction()->setVisible(false);
    for (QAction *action : {newGame, open, save, undo, redo, hint}) {
        action->setIcon(vectorIcon(qPrintable(action->objectName())));
        tools->addAction(action);
    }

    keepTranslated(&window, [=, this] {
        game->setTitle(tr("&Game"));
        edit->setTitle(tr("&Edit"));
        help->setTitle(tr("&Help"));
        retranslate();
    });
}

QAction *Menus::create(const char *name, const QList<QKeySequence> &shortcuts)
{
    auto *action = new QAction(this);
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    return action;
}

void Menus::retranslate() const
{
    newGame->setText(tr("&New Game…"));
    newGame->setIconText(tr("New"));
    sameDeal->setText(tr("Same &Deal Again"));
    open->setText(tr("&Open…"));
    open->setIconText(tr("Open"));
    recent->setTitle(tr("Open &Recent"));
    save->setText(tr("&Save"));
    saveAs->setText(tr("Save &As…"));
    review->setText(tr("Re&view the Game"));
    record->setText(tr("Re&cord"));
    print->setText(tr("&Print…"));
    printPreview->setText(tr("Print Previe&w…"));
    exportPdf->setText(tr("&Export PDF…"));
    exportBoard->setText(tr("Export &Board as Picture…"));
    quit->setText(tr("&Quit"));
    undo->setText(tr("&Undo"));
    redo->setText(tr("&Redo"));
    hint->setText(tr("&Hint"));
    players->setText(tr("&Players…"));
    fullScreen->setText(tr("&Full Screen"));
    tutorial->setText(tr("&Tutorial"));
    rules->setText(tr("&Rules"));
    keys->setText(tr("&Keys"));
    about->setText(tr("&About Metro"));
}

} // namespace metro
