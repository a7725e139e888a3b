#include "ui/window/menus.h"

#include "core/progress/free_game.h"
#include "ui/common/language_and_look.h"
#include "ui/dialogs/keys_dialog.h"
#include "ui/dialogs/legend_dialog.h"
#include "ui/dialogs/rules_dialog.h"
#include "ui/study/review_page.h"
#include "ui/study/tutorial_page.h"
#include "ui/window/conversations.h"
#include "ui/window/daily.h"
#include "ui/window/games_page.h"
#include "ui/window/home.h"
#include "ui/window/settings_menus.h"

#include <QMenuBar>

namespace metro {

namespace {

using Rows = std::vector<Actions::Row>;

// clang-format off
Rows fileRows(const WindowParts &w)
{
    return {
        {"home", QT_TRANSLATE_NOOP("Actions", "&Home"), [&w] { goHome(w); },
         {Qt::CTRL | Qt::Key_H}, {}, QT_TRANSLATE_NOOP("Actions", "&Home")},
        {"new", QT_TRANSLATE_NOOP("Actions", "&New Game…"), [&w] { askForNewGame(w); },
         {Qt::CTRL | Qt::Key_N}},
        {"sameDeal", QT_TRANSLATE_NOOP("Actions", "Same &Deal Again"),
         [&w] { w.play(FreeGame::returnMatch(w.session.model().saved())); },
         {}, [&w] { return w.session.mayDealAgain(); }},
        {"series", QT_TRANSLATE_NOOP("Actions", "Ser&ies…"), [&w] { showSeries(w); }},
        {"games", QT_TRANSLATE_NOOP("Actions", "&My Games"), [&w] { w.pages.open(new GamesPage(w)); },
         {Qt::CTRL | Qt::Key_G}},
        {"open", QT_TRANSLATE_NOOP("Actions", "&Open…"), [&w] { w.files.chooseAndOpen(); },
         {Qt::CTRL | Qt::Key_O}},
        {"save", QT_TRANSLATE_NOOP("Actions", "&Save"), [&w] { w.files.save(); },
         {Qt::CTRL | Qt::Key_S}, [&w] { return w.pages.showsGame(); }},
        {"saveAs", QT_TRANSLATE_NOOP("Actions", "Save &As…"), [&w] { w.files.saveAs(); },
         {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&w] { return w.pages.showsGame(); }},
        {},
        {"review", QT_TRANSLATE_NOOP("Actions", "Re&view the Game"),
         [&w] { w.pages.open(new ReviewPage(w.session.model().saved(), w.session.preferences())); },
         {Qt::CTRL | Qt::Key_R}, [&w] { return w.pages.showsGame() && w.session.model().cursor() > 0; }},
        {},
        {"print", QT_TRANSLATE_NOOP("Actions", "&Print…"), [&w] { w.printing.print(); },
         {Qt::CTRL | Qt::Key_P}},
        {"printPreview", QT_TRANSLATE_NOOP("Actions", "Print Previe&w…"), [&w] { w.printing.preview(); }},
        {"exportPdf", QT_TRANSLATE_NOOP("Actions", "&Export PDF…"), [&w] { w.printing.exportPdf(); }},
        {"exportBoard", QT_TRANSLATE_NOOP("Actions", "Export &Board as Picture…"),
         [&w] { w.printing.exportBoard(); }, {}, [&w] { return w.pages.showsGame(); }},
        {},
        {"quit", QT_TRANSLATE_NOOP("Actions", "&Quit"), [&w] { w.window.close(); },
         {Qt::CTRL | Qt::Key_Q}},
    };
}

Rows editRows(const WindowParts &w)
{
    TurnController &turn = w.session.turn();
    return {
        {"undo", QT_TRANSLATE_NOOP("Actions", "&Undo"), [&turn] { turn.undo(); },
         {Qt::CTRL | Qt::Key_Z}, [&] { return w.pages.showsGame() && turn.undoTarget(); },
         QT_TRANSLATE_NOOP("Actions", "&Undo")},
        {"redo", QT_TRANSLATE_NOOP("Actions", "&Redo"), [&turn] { turn.redo(); },
         {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
         [&] { return w.pages.showsGame() && turn.redoTarget(); }, QT_TRANSLATE_NOOP("Actions", "&Redo")},
        {},
        {"hint", QT_TRANSLATE_NOOP("Actions", "&Hint"), [&w] { w.session.adviser().requestHint(); },
         {Qt::Key_H}, [&] { return w.pages.showsGame() && turn.canAct(); },
         QT_TRANSLATE_NOOP("Actions", "&Hint")},
        {"hintStep", QT_TRANSLATE_NOOP("Actions", "&Small Hint"), [&w] { w.session.adviser().requestStep(); },
         {Qt::SHIFT | Qt::Key_H}, [&] { return w.pages.showsGame() && turn.canAct(); }},
        {"players", QT_TRANSLATE_NOOP("Actions", "&Players…"), [&w] { askForPlayers(w); },
         {}, [&w] { return w.pages.showsGame(); }},
    };
}

Rows viewRows(const WindowParts &w)
{
    return {
        {},
        {"fullScreen", QT_TRANSLATE_NOOP("Actions", "&Full Screen"),
         [&w] { w.window.setWindowState(w.window.windowState() ^ Qt::WindowFullScreen); },
         {Qt::Key_F11}},
    };
}

Rows helpRows(const WindowParts &w)
{
    return {
        {"tutorial", QT_TRANSLATE_NOOP("Actions", "&Tutorial"),
         [&w] { w.pages.open(new TutorialPage(w.session.preferences())); }},
        {"rules", QT_TRANSLATE_NOOP("Actions", "&Rules"), [&w] { showBeside<RulesDialog>(&w.window); },
         {Qt::Key_F1}},
        {"legend", QT_TRANSLATE_NOOP("Actions", "&Legend"), [&w] { showBeside<LegendDialog>(&w.window); },
         {}, {}, QT_TRANSLATE_NOOP("Actions", "&Legend")},
        {"keys", QT_TRANSLATE_NOOP("Actions", "&Keys"),
         [&w] { showBeside<KeysDialog>(&w.window, w.actions.all()); }, {Qt::Key_F2}},
        {},
        {"about", QT_TRANSLATE_NOOP("Actions", "&About Metro"), [&w] { showAbout(w); }},
    };
}

Rows buttonRows(const WindowParts &w)
{
    return {
        {"calendar", QT_TRANSLATE_NOOP("Actions", "Calendar"), [&w] { showCalendar(w); }},
        {"playAgain", QT_TRANSLATE_NOOP("Actions", "Play again"), [&w] { playAgain(w); }},
    };
}
// clang-format on

template <typename Parent>
QMenu *addTitledMenu(Parent *parent, const char *title)
{
    QMenu *menu = parent->addMenu(QString());
    followLanguageAndLook(menu, [menu, title] { menu->setTitle(Actions::tr(title)); });
    return menu;
}

} // namespace

void buildMenus(const WindowParts &parts)
{
    QMenuBar *bar = parts.window.menuBar();
    Actions &actions = parts.actions;
    QMenu *game = addTitledMenu(bar, QT_TRANSLATE_NOOP("Actions", "&Game"));
    actions.add(game, fileRows(parts));
    actions.add(addTitledMenu(bar, QT_TRANSLATE_NOOP("Actions", "&Edit")), editRows(parts));
    QMenu *view = addTitledMenu(bar, QT_TRANSLATE_NOOP("Actions", "&View"));
    addSettings(*view, parts.session.preferences());
    actions.add(view, viewRows(parts));
    addLanguages(*addTitledMenu(bar, QT_TRANSLATE_NOOP("Actions", "&Language")), parts.languages,
                 parts.session.preferences());
    actions.add(addTitledMenu(bar, QT_TRANSLATE_NOOP("Actions", "&Help")), helpRows(parts));
    actions.add(nullptr, buttonRows(parts));

    QMenu *recent = addTitledMenu(game, QT_TRANSLATE_NOOP("Actions", "Open &Recent"));
    recent->setObjectName("recent");
    game->insertMenu(actions["save"], recent);
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [&parts, recent] { parts.files.fillRecentMenu(*recent); });

    game->insertMenu(actions["exportBoard"], &addSheetSettings(*game, parts.session.preferences()));
    actions["fullScreen"]->setCheckable(true);
    actions["quit"]->setMenuRole(QAction::QuitRole);
    actions["about"]->setMenuRole(QAction::AboutRole);
}

} // namespace metro
