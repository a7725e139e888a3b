#include "ui/window/file_controller.h"

#include "core/game/plain_text.h"
#include "core/storage/files.h"
#include "core/storage/save_format.h"
#include "ui/common/labels.h"
#include "ui/common/messages.h"

#include <QFileDialog>
#include <QMenu>
#include <QStandardPaths>

namespace metro {

namespace {

/// ".svg" from "Drawing (*.svg)".
QString suffixOf(const QString &filter)
{
    return filter.section(u'*', -1).remove(u')');
}

/// A dialog's own default suffix skips a name with a dot in it, and GTK's dialog has none at all.
QString withSuffix(const QString &path, const QStringList &filters, const QString &chosen)
{
    const QString wanted = suffixOf(filters.contains(chosen) ? chosen : filters.first());
    for (const QString &filter : filters) {
        const QString suffix = suffixOf(filter);
        if (!path.endsWith(suffix, Qt::CaseInsensitive))
            continue;
        // Of the name and the filter, the one that is no longer as proposed is the choice.
        const bool isLeftOver = suffix != wanted && filter == filters.first();
        return isLeftOver ? path.chopped(suffix.size()) + wanted : path;
    }
    return path + wanted;
}

QString shownName(const QString &path)
{
    return printable(QFileInfo(path).fileName());
}

} // namespace

FileController::FileController(Session &session, Notices &notices, QWidget &window)
    : m_session(session)
    , m_document(session.document())
    , m_notices(notices)
    , m_window(window)
{
}

QString FileController::saveFilter()
{
    return tr("Metro games (*.metro)");
}

QString FileController::folder() const
{
    const QString last = m_document.filePath().isEmpty()
                             ? m_session.preferences().recentFiles().value(0)
                             : m_document.filePath();
    for (const QString &candidate :
         {last.isEmpty() ? QString() : QFileInfo(last).path(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(candidate).isDir())
            return candidate;
    }
    return QDir::homePath();
}

FileController::Answer FileController::askAboutChanges(bool isSafe)
{
    const QObject asking;
    m_session.computers().holdFor(asking);
    const auto choice = messages::askToSave(
        &m_window,
        isSafe
            ? tr("Do you want to save the game in “%1”?").arg(shownName(m_document.filePath()))
            : tr("Metro cannot store your games just now. Do you want to save this one in a file? "
                 "Otherwise it is lost when you quit, with all else that is not stored yet."));
    if (choice == QMessageBox::Discard)
        return Answer::Discard;
    return choice == QMessageBox::Save && save() ? Answer::Saved : Answer::Cancel;
}

bool FileController::isGameSafe()
{
    const bool hasFile = !m_document.filePath().isEmpty();
    if (hasFile && !m_document.isFileIntact())
        m_document.noteFileChanged();
    return m_session.library().catchUp() || m_document.game().isOnlyLookedAt
           || (hasFile && !m_session.model().isModified());
}

FileController::Answer FileController::askIfNeeded()
{
    const bool isSafe = isGameSafe();
    const bool isFileBehind = !m_document.filePath().isEmpty() && m_session.model().isModified();
    return isSafe && !isFileBehind ? Answer::Saved : askAboutChanges(isSafe);
}

bool FileController::mayReplaceGame()
{
    return askIfNeeded() != Answer::Cancel;
}

bool FileController::mayQuit()
{
    const Answer answer = askIfNeeded();
    if (answer == Answer::Discard)
        m_document.abandon();
    if (answer == Answer::Cancel || m_session.library().catchUp())
        return answer != Answer::Cancel;
    const QString question =
        tr("Metro could not store your latest games and results. %1\n\nIf you "
           "quit now, they are lost. A backup, under Settings, can write them to another place.");
    return (answer == Answer::Discard && !m_document.game().isOnlyLookedAt)
           || messages::confirm(&m_window, question.arg(m_session.library().trouble()),
                                tr("&Quit Anyway"));
}

bool FileController::putOnTable(const Game &game)
{
    if (m_session.play(game))
        return true;
    const QString offer = tr("This game is open in another window. You can play a copy of it here, "
                             "as a free game that earns nothing.");
    if (!messages::confirm(&m_window, offer, tr("&Open a Copy")))
        return false;
    Game copy = game.freeCopy(newId());
    copy.isOnlyLookedAt = true;
    return m_session.play(copy);
}

QString FileController::chooseSource(const QString &title, const QString &filter)
{
    return QFileDialog::getOpenFileName(&m_window, title, folder(),
                                        filter + QStringLiteral(";;") + tr("All files (*)"));
}

void FileController::chooseAndOpen()
{
    if (const QString path = chooseSource(tr("Open a Game"), saveFilter()); !path.isEmpty())
        open(path);
}

bool FileController::open(const QString &path)
{
    return openAfter(path, [this] { return mayReplaceGame(); });
}

bool FileController::openAtStart(const QString &path)
{
    // After a crash the library's game of this very file is the newer of the two.
    if (Files::isSame(path, m_document.filePath()) && m_document.isFileIntact())
        return true;
    return openAfter(path,
                     [this] { return isGameSafe() || askAboutChanges(false) != Answer::Cancel; });
}

bool FileController::openAfter(const QString &path, const std::function<bool()> &mayReplace)
{
    try {
        const QObject opening;
        m_session.computers().holdFor(opening);
        // The game on the table loses nothing by being opened again.
        const bool isOnTable = OpenedFile::read(m_session.library(), path).game.save.id
                               == m_session.model().saved().id;
        // It is read again, since the answer may have been to save, and to this same file.
        if (!(isOnTable || mayReplace())
            || !openValidFile(OpenedFile::read(m_session.library(), path)))
            return false;
        m_session.preferences().addRecentFile(QFileInfo(path).absoluteFilePath());
        return true;
    } catch (const FaultyMove &fault) {
        const QString offer =
            Files::cannotOpenText(path, fault.message()) + QStringLiteral("\n\n")
            + tr("You can open a copy of the game up to that move. The file stays as it is.");
        if (!messages::confirm(&m_window, offer, tr("&Open a Copy")) || !mayReplace())
            return false;
        m_document.start(OpenedFile::asCopy(fault.soundPart(), m_session.library()));
        return true;
    } catch (const Failure &failure) {
        messages::warn(&m_window, Files::cannotOpenText(path, failure.message()));
        return false;
    }
}

bool FileController::openValidFile(const OpenedFile &file)
{
    bool goesBack = false;
    if (file.relation == OpenedFile::Relation::Behind) {
        const int answer = messages::choose(
            &m_window,
            tr("This game has gone on since “%1” was saved. Where do you want to take it up?")
                .arg(shownName(file.game.file.path)),
            {tr("At the &Latest Move"), tr("Where It Was &Saved")});
        if (answer < 0)
            return false;
        goesBack = answer == 1;
    }
    if (!putOnTable(file.game))
        return false;
    if (goesBack)
        m_document.goBackToFile(file.cursor);
    if (file.relation == OpenedFile::Relation::Parted)
        m_notices.tell(tr("This game went another way after the file was saved, so the file opens "
                          "as a free copy."));
    return true;
}

bool FileController::save()
{
    const QString path = m_document.filePath();
    if (path.isEmpty())
        return saveAs();
    if (m_document.isFileOverwritten()) {
        const QString question =
            tr("“%1” has changed since you opened or saved it. Do you want to replace it?");
        if (!messages::confirm(&m_window, question.arg(shownName(path)), tr("&Replace")))
            return false;
    }
    return write(path);
}

bool FileController::saveAs()
{
    const QString path = chooseTarget(tr("Save the Game"), {saveFilter()});
    return !path.isEmpty() && write(path);
}

bool FileController::write(const QString &path)
{
    try {
        m_document.saveAs(path);
    } catch (const Failure &failure) {
        messages::warn(&m_window, Files::cannotWriteText(path, failure.message()));
        return false;
    }
    m_session.preferences().addRecentFile(m_document.filePath());
    tellWritten(path);
    return true;
}

void FileController::tellWritten(const QString &path)
{
    const QString place = QDir::toNativeSeparators(QFileInfo(path).absolutePath());
    m_notices.tell(tr("Saved as “%1” in %2").arg(shownName(path), printable(place)));
}

QString FileController::datedName()
{
    return QStringLiteral("Metro ") + QDate::currentDate().toString(Qt::ISODate);
}

QString FileController::chooseTarget(const QString &title, const QStringList &filters, QString name)
{
    QFileDialog dialog(&m_window, title, folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    if (name.isEmpty())
        name = m_document.filePath().isEmpty()
                   ? datedName()
                   : QFileInfo(m_document.filePath()).completeBaseName();
    dialog.selectFile(name + suffixOf(filters.first()));
    while (dialog.exec() == QDialog::Accepted) {
        const QString typed = dialog.selectedFiles().value(0);
        QString path = withSuffix(typed, filters, dialog.selectedNameFilter());
        // The dialog has asked only about the name as it was typed.
        if (path == typed || !QFile::exists(path)
            || messages::confirm(
                &m_window,
                tr("“%1” already exists. Do you want to replace it?").arg(shownName(path)),
                tr("&Replace")))
            return path;
    }
    return {};
}

void FileController::fillRecentMenu(QMenu &menu)
{
    const auto label = [&menu](const QString &text) {
        return withoutMnemonics(
            menu.fontMetrics().elidedText(printable(text), Qt::ElideMiddle, 560));
    };
    menu.clear();
    constexpr int mostShown = 4;
    const QStringList paths = m_session.preferences().recentFiles().mid(0, mostShown);
    for (const QString &path : paths)
        menu.addAction(label(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("No recent games"))->setEnabled(false);
}

} // namespace metro

#include "moc_file_controller.cpp"
