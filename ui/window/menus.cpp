#include "ui/window/menus.h"

#include "ui/common/language_and_look.h"
#include "ui/dialogs/keys_dialog.h"
#include "ui/dialogs/legend_dialog.h"
#include "ui/dialogs/rules_dialog.h"
#include "ui/window/conversations.h"
#include "ui/window/daily.h"
#include "ui/window/home.h"

#include "core/progress/ways_to_play.h"
#include "ui/window/album.h"
#include "ui/window/playing.h"
#include "ui/window/series.h"
#include "ui/window/study.h"
#include "ui/window/works.h"

#include <QActionGroup>
#include <QMenuBar>

namespace metro {

namespace {

using Rows = std::vector<Actions::Row>;

// clang-format off
Rows fileRows(const WindowParts &w)
{
    return {
        {Action::Home, QT_TRANSLATE_NOOP("Actions", "&Home"), [&w] { goHome(w); },
         {Qt::CTRL | Qt::Key_H}, {}, Icon::Home},
        {Action::New, QT_TRANSLATE_NOOP("Actions", "&New Game…"), [&w] { askForNewGame(w); },
         {Qt::CTRL | Qt::Key_N}},
        {Action::Games, QT_TRANSLATE_NOOP("Actions", "Al&bum"), [&w] { w.pages.open(albumPage(w)); },
         {Qt::CTRL | Qt::Key_G}},
        {Action::Open, QT_TRANSLATE_NOOP("Actions", "&Open…"), [&w] { w.files.chooseAndOpen(); },
         {Qt::CTRL | Qt::Key_O}},
        {Action::Save, QT_TRANSLATE_NOOP("Actions", "&Save"), [&w] { w.files.save(); },
         {Qt::CTRL | Qt::Key_S}, [&w] { return w.pages.showsGame(); }},
        {Action::SaveAs, QT_TRANSLATE_NOOP("Actions", "Save &As…"), [&w] { w.files.saveAs(); },
         {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&w] { return w.pages.showsGame(); }},
        {},
        {Action::Series, QT_TRANSLATE_NOOP("Actions", "S&tandings of the Series"), [&w] { showSeries(w); }},
        {Action::Review, QT_TRANSLATE_NOOP("Actions", "Re&view the Game"), [&w] { reviewTable(w); },
         {Qt::CTRL | Qt::Key_R}, [&w] { return w.pages.showsGame() && w.session.model().cursor() > 0 && !w.session.model().job(); }},
        {Action::Print, QT_TRANSLATE_NOOP("Actions", "&Print…"), [&w] { w.printing.print(); },
         {Qt::CTRL | Qt::Key_P}, [&w] { return w.printing.canPrint(); }},
        {},
        {Action::Quit, QT_TRANSLATE_NOOP("Actions", "&Quit"), [&w] { w.window.close(); },
         {Qt::CTRL | Qt::Key_Q}},
    };
}


Rows editRows(const WindowParts &w)
{
    TurnController &turn = w.session.turn();
    return {
        {Action::Undo, QT_TRANSLATE_NOOP("Actions", "&Undo"), [&turn] { turn.undo(); },
         {Qt::CTRL | Qt::Key_Z}, [&] { return w.pages.showsGame() && turn.undoTarget(); }, Icon::Undo},
        {Action::Redo, QT_TRANSLATE_NOOP("Actions", "&Redo"), [&turn] { turn.redo(); },
         {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
         [&] { return w.pages.showsGame() && turn.redoTarget(); }, Icon::Redo},
        {},
        {Action::Hint, QT_TRANSLATE_NOOP("Actions", "&Hint"), [&w] { w.session.adviser().requestHint(); },
         {Qt::Key_H}, [&] { return w.pages.showsGame() && turn.canAct(); }, Icon::Hint},
        {Action::HintStep, QT_TRANSLATE_NOOP("Actions", "&Small Hint"), [&w] { w.session.adviser().requestStep(); },
         {Qt::SHIFT | Qt::Key_H}, [&] { return w.pages.showsGame() && turn.canAct(); }},
        {Action::ChangePlayers, QT_TRANSLATE_NOOP("Actions", "&Players…"), [&w] { askForPlayers(w); },
         {}, [&w] { return w.pages.showsGame() && !w.session.model().job(); }},
        {Action::Resign, QT_TRANSLATE_NOOP("Actions", "Resi&gn the Duel…"), [&w] { resign(w); },
         {}, [&w] { return w.pages.showsGame() && mayResign(w.session); }},
        {},
        {Action::Settings, QT_TRANSLATE_NOOP("Actions", "S&ettings"), [&w] { showSettings(w); },
         {Qt::CTRL | Qt::Key_Comma}, {}, Icon::Settings},
    };
}


Rows helpRows(const WindowParts &w)
{
    return {
        {Action::Tutorial, QT_TRANSLATE_NOOP("Actions", "&Learn to Play"),
         [&w] { w.pages.open(tutorialPage(w)); }},
        {Action::Rules, QT_TRANSLATE_NOOP("Actions", "&Rules"), [&w] { showBeside<RulesDialog>(w, w.session.model()); },
         {Qt::Key_F1}},
        {Action::Legend, QT_TRANSLATE_NOOP("Actions", "L&egend"), [&w] { showBeside<LegendDialog>(w); }},
        {Action::Keys, QT_TRANSLATE_NOOP("Actions", "&Keys"),
         [&w] { showBeside<KeysDialog>(w, w.actions.all()); }, {Qt::Key_F2}},
        {},
        {Action::About, QT_TRANSLATE_NOOP("Actions", "&About Metro"), [&w] { showAbout(w); }},
    };
}

/// These are in no menu.
Rows buttonRows(const WindowParts &w)
{
    return {
        {Action::FullScreen, QT_TRANSLATE_NOOP("Actions", "Full screen"),
         [&w] { w.window.setWindowState(w.window.windowState() ^ Qt::WindowFullScreen); }, {Qt::Key_F11}},
        {Action::BackUp, QT_TRANSLATE_NOOP("Actions", "Make a Backup"), [&w] { askToBackUp(w); }},
        {Action::Restore, QT_TRANSLATE_NOOP("Actions", "Restore a Backup"), [&w] { askToRestore(w); }},
        {Action::SameDeal, QT_TRANSLATE_NOOP("Actions", "Same deal again"),
         [&w] { play(w, returnMatch(w.session.model().saved())); }, {}, [&w] { return w.session.mayDealAgain(); }},
        {Action::Calendar, QT_TRANSLATE_NOOP("Actions", "Calendar"), [&w] { showCalendar(w); }},
        {Action::Works, QT_TRANSLATE_NOOP("Actions", "The Works"), [&w] { w.pages.open(worksPage(w)); }},
        {Action::NextDuel, QT_TRANSLATE_NOOP("Actions", "Next duel"), [&w] { playNextDuel(w); }},
        {Action::PlayAgain, QT_TRANSLATE_NOOP("Actions", "Play again"), [&w] { playAgain(w); }},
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

void addLanguages(QMenu &menu, Languages &languages, Preferences &preferences)
{
    auto *group = new QActionGroup(&menu);
    for (const QString &code : Languages::codes()) {
        QAction *action =
            menu.addAction(Languages::nameOf(code), &menu, [&languages, &preferences, code] {
                preferences.setLanguage(code);
                languages.use(code);
            });
        action->setObjectName(code);
        action->setCheckable(true);
        action->setChecked(code == languages.current());
        group->addAction(action);
    }
}

} // namespace

void buildMenus(const WindowParts &parts)
{
    QMenuBar *bar = parts.window.menuBar();
    Actions &actions = parts.actions;
    QMenu *game = addTitledMenu(bar, QT_TRANSLATE_NOOP("Actions", "&Game"));
    actions.add(game, fileRows(parts));
    actions.add(addTitledMenu(bar, QT_TRANSLATE_NOOP("Actions", "&Edit")), editRows(parts));
    addLanguages(*addTitledMenu(bar, QT_TRANSLATE_NOOP("Actions", "&Language")), parts.languages,
                 parts.session.preferences());
    actions.add(addTitledMenu(bar, QT_TRANSLATE_NOOP("Actions", "&Help")), helpRows(parts));
    actions.add(nullptr, buttonRows(parts));

    QMenu *recent = addTitledMenu(game, QT_TRANSLATE_NOOP("Actions", "Open &Recent"));
    recent->setObjectName("recent");
    game->insertMenu(actions[Action::Save], recent);
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [&parts, recent] { parts.files.fillRecentMenu(*recent); });

    actions[Action::FullScreen]->setCheckable(true);
    actions[Action::Settings]->setMenuRole(QAction::PreferencesRole);
    actions[Action::Quit]->setMenuRole(QAction::QuitRole);
    actions[Action::About]->setMenuRole(QAction::AboutRole);
}

} // namespace metro
