#include "ui/window/file_controller.h"

#include "core/storage/files.h"
#include "core/storage/save_format.h"
#include "core/text/plain_text.h"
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

FileController::Answer FileController::askAboutChanges(bool isSecure)
{
    const QObject asking;
    m_session.computers().holdFor(asking);
    const auto choice = messages::askToSave(
        &m_window,
        isSecure ? tr("Do you want to save the game in “%1”?").arg(shownName(m_document.filePath()))
                 : tr("Autosave is not working. Do you want to save this game? Otherwise its "
                      "latest changes will be lost."));
    if (choice == QMessageBox::Discard)
        return Answer::Discard;
    return choice == QMessageBox::Save && save() ? Answer::Saved : Answer::Cancel;
}

FileController::Answer FileController::askIfNeeded()
{
    const bool isSecure = m_document.secure();
    const bool isFileBehind = !m_document.filePath().isEmpty() && m_session.model().isModified();
    return isSecure && !isFileBehind ? Answer::Saved : askAboutChanges(isSecure);
}

bool FileController::mayReplaceGame()
{
    return askIfNeeded() != Answer::Cancel;
}

bool FileController::mayQuit()
{
    const Answer answer = askIfNeeded();
    if (answer == Answer::Discard)
        m_document.discardChanges();
    return answer != Answer::Cancel;
}

void FileController::chooseAndOpen()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open a Game"), folder(),
                                     saveFilter() + QStringLiteral(";;") + tr("All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool FileController::open(const QString &path)
{
    return openAfter(path, [this] { return mayReplaceGame(); });
}

bool FileController::openAtStart(const QString &path)
{
    // After a crash the autosave of this very file is the newer of the two.
    if (Files::isSame(path, m_document.filePath()) && QFile::exists(path)
        && !m_document.fileChangedOnDisk())
        return true;
    return openAfter(
        path, [this] { return m_document.secure() || askAboutChanges(false) != Answer::Cancel; });
}

bool FileController::openAfter(const QString &path, const std::function<bool()> &mayReplace)
{
    try {
        Snapshot opened = Snapshot::ofFile(path);
        if (!mayReplace())
            return false;
        // The answer may have been to save, and to this same file.
        if (Files::isSame(path, m_document.filePath()))
            opened = Snapshot::ofFile(path);
        m_document.replace(opened);
        m_session.preferences().addRecentFile(m_document.filePath());
        if (m_document.autosave().hasCopyBeyond(opened.game))
            m_notices.tell(tr("Moves that this file lacks are kept under Game → My Games."));
        return true;
    } catch (const FaultyMove &fault) {
        const QString offer =
            Files::cannotOpenText(path, fault.message()) + QStringLiteral("\n\n")
            + tr("You can open a copy of the game up to that move. The file stays as it is.");
        if (!messages::confirm(&m_window, offer, tr("&Open a Copy")) || !mayReplace())
            return false;
        m_document.start(fault.soundPart());
        return true;
    } catch (const Failure &failure) {
        messages::warn(&m_window, Files::cannotOpenText(path, failure.message()));
        return false;
    }
}

bool FileController::save()
{
    const QString path = m_document.filePath();
    if (path.isEmpty())
        return saveAs();
    if (m_document.fileChangedOnDisk()) {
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

QString FileController::chooseTarget(const QString &title, const QStringList &filters)
{
    QFileDialog dialog(&m_window, title, folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const QString name = m_document.filePath().isEmpty()
                             ? QStringLiteral("Metro ") + QDate::currentDate().toString(Qt::ISODate)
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
    const QStringList paths = m_session.preferences().recentFiles();
    for (const QString &path : paths)
        menu.addAction(label(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("No recent games"))->setEnabled(false);
}

} // namespace metro
