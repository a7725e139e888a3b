#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "ui/dialogs/rules_dialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace metro::test {

class LanguageTest : public QObject
{
    Q_OBJECT

    /// The mnemonics that two of @p texts share.
    static QString clashes(const QStringList &texts)
    {
        QSet<QKeySequence> seen;
        QString found;
        for (const QString &text : texts) {
            const QKeySequence key = QKeySequence::mnemonic(text);
            if (!key.isEmpty() && seen.contains(key))
                found += text + u' ';
            seen << key;
        }
        return found;
    }

    static QString faultsOf(const QDialog &dialog)
    {
        QCoreApplication::processEvents();
        QString faults;
        QStringList texts;
        const QList<QWidget *> widgets = dialog.findChildren<QWidget *>();
        for (const QWidget *widget : widgets) {
            if (!widget->isVisible()
                || !(widget->inherits("QLabel") || widget->inherits("QAbstractButton")))
                continue;
            texts << widget->property("text").toString().remove(u"&nbsp;"_s);
            const bool fits = widget->hasHeightForWidth()
                                  ? widget->height() >= widget->heightForWidth(widget->width())
                                  : widget->width() >= widget->sizeHint().width();
            faults += fits ? QString() : u"cut: "_s + texts.last();
        }
        faults += clashes(texts);
        return faults.isEmpty() ? faults : dialog.windowTitle() + u": "_s + faults;
    }

private slots:
    void switchingReachesEverythingAtOnce()
    {
        TestWindow w(randomGame(against(Level::Casual), 1, 8));
        w.press("movesTab");
        w.choose("rules");
        const SavedGame game = w.model().saved();
        const auto shows = [&w](const char *text) {
            return w.allTexts().join(u'\n').contains(QString::fromUtf8(text));
        };

        w.choose("fr");
        for (const char *text :
             {"&Partie", "À vous de jouer", "Ordinateur 2 pose une tuile", "Plateau"})
            QVERIFY2(shows(text), text);
        VERIFY_CONTAINS(w.referenceText(), u"Mise en place")
        const QPushButton &close = *w.find<RulesDialog>()->findChild<QPushButton *>();
        QCOMPARE(close.text(), u"Fermer");
        w.choose("nl");
        QCOMPARE(close.text(), u"Sluiten");
        for (const char *text : {"&Spel", "Jij bent aan de beurt", "Computer 2 legt", "Spelbord"})
            QVERIFY2(shows(text), text);
        QVERIFY(!shows("tuile"));
        w.choose("en");
        QVERIFY(shows("Your turn") && !shows("tegel"));
        QCOMPARE(w.model().saved(), game);
    }

    void menusAndDialogsFitAndHaveUniqueMnemonics()
    {
        TestWindow w(randomGame(awkwardNames(), 1, 8));
        w.preferences().setLastSetup(awkwardNames());
        for (const char *language : {"fr", "nl", "en"}) {
            w.choose(language);
            QList<QWidget *> menus{w.window().menuBar()};
            for (QMenu *menu : w.window().findChildren<QMenu *>())
                menus << menu;
            for (const QWidget *menu : std::as_const(menus)) {
                QStringList texts;
                for (const QAction *entry : menu->actions())
                    texts << entry->text();
                QCOMPARE(clashes(texts), QString());
            }
            QCOMPARE(w.action("save").shortcut(), QKeySequence(Qt::CTRL | Qt::Key_S));

            for (const char *name : {"new", "changePlayers", "about"}) {
                QString faults = u"never opened"_s;
                w.dialogs().expect([&](QDialog &dialog) {
                    faults = faultsOf(dialog);
                    dialog.close();
                });
                w.choose(name);
                QCOMPARE(faults, QString());
            }
            for (const char *name : {"rules", "legend", "keys"}) {
                w.choose(name);
                QCOMPARE(faultsOf(*w.find<QDialog>()), QString());
                w.find<QDialog>()->close();
            }
        }
    }

    void theRulesHaveFivePictures()
    {
        TestWindow w;
        w.key(Qt::Key_F1);
        const auto hasPicture = [](const QLabel *label) { return !label->pixmap().isNull(); };
        QCOMPARE(std::ranges::count_if(w.find<RulesDialog>()->findChildren<QLabel *>(), hasPicture),
                 5);
    }

    void namesAreShownAsTyped()
    {
        const SavedGame script = randomGame(awkwardNames(), 1, 6);
        TestWindow w(SavedGame::start(script.setup, script.deck));
        for (const Move &move : script.moves) {
            const QString name = script.setup.players[w.position().turn()].name;
            QCOMPARE(w.text("turnTitle"), name + u"’s turn"_s);
            QCOMPARE(w.find<QLabel>("turnTitle")->textFormat(), Qt::PlainText);
            w.playByMouse(move);
            VERIFY_CONTAINS(w.find<QListView>("moveList")->model()->index(0, 0).data().toString(),
                            name)
        }
    }

    void aLongNameIsCutAtFortyWholeCharacters()
    {
        TestWindow w;
        w.dialogs().expect([](QDialog &dialog) {
            dialog.findChild<QLineEdit *>(u"name0"_s)->insert(u"😀"_s.repeated(50));
            dialog.accept();
        });
        w.choose("changePlayers");
        QCOMPARE(w.model().players()[0].name, u"😀"_s.repeated(40));
    }
};
METRO_SUITE(LanguageTest)

} // namespace metro::test

#include "language_test.moc"
