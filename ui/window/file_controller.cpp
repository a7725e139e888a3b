#include "ui/window/file_controller.h"

#include "core/storage/files.h"
#include "core/storage/save_format.h"
#include "core/text/narrator.h"
#include "core/text/plain_text.h"
#include "ui/common/messages.h"
#include "ui/common/widgets.h"

#include <QFileDialog>
#include <QMenu>
#include <QStandardPaths>

namespace metro {

namespace {

/// "svg" from "Drawing (*.svg)".
QString suffixOf(const QString &filter)
{
    return filter.section(u'.', -1).chopped(1);
}

} // namespace

FileController::FileController(Session &session, QWidget &window)
    : m_session(session)
    , m_document(session.document())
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

FileController::Answer FileController::askAboutChanges()
{
    const auto choice = messages::ask(
        &m_window, tr("This game has unsaved changes. Do you want to save them?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (choice == QMessageBox::Discard)
        return Answer::Discard;
    return choice == QMessageBox::Save && save() ? Answer::Saved : Answer::Cancel;
}

bool FileController::mayReplaceGame()
{
    // An unnamed game that is over goes to the recent list without a word.
    const GameModel &model = m_session.model();
    const bool isDoneWith =
        model.position().isOver() && m_document.filePath().isEmpty() && m_document.isAutosaved();
    return !model.isModified() || isDoneWith || askAboutChanges() != Answer::Cancel;
}

bool FileController::mayQuit()
{
    if (!m_session.model().isModified()
        || (m_document.filePath().isEmpty() && m_document.isAutosaved()))
        return true;
    const Answer answer = askAboutChanges();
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
    if (QFileInfo(path).absoluteFilePath() == m_document.filePath()
        && !m_document.fileChangedOnDisk())
        return true;
    return openAfter(path, [] { return true; });
}

bool FileController::openAfter(const QString &path, const std::function<bool()> &mayReplace)
{
    try {
        Snapshot opened = GameDocument::read(path);
        if (!mayReplace())
            return false;
        // The answer may have been to save, and to this same file.
        if (opened.filePath == m_document.filePath())
            opened = GameDocument::read(path);
        m_document.replace(opened);
        m_session.preferences().addRecentFile(m_document.filePath());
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
        const QString question = tr("“%1” has been changed by something else since you opened or "
                                    "saved it. Overwrite those changes?");
        if (!messages::confirm(&m_window, question.arg(printable(QFileInfo(path).fileName())),
                               tr("&Overwrite")))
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
    return true;
}

QString FileController::chooseTarget(const QString &title, const QStringList &filters)
{
    QFileDialog dialog(&m_window, title, folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixOf(filters.first()));
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&dialog](const QString &filter) { dialog.setDefaultSuffix(suffixOf(filter)); });
    const QString name = m_document.filePath().isEmpty()
                             ? QStringLiteral("Metro ") + QDate::currentDate().toString(Qt::ISODate)
                             : QFileInfo(m_document.filePath()).completeBaseName();
    dialog.selectFile(name + u'.' + dialog.defaultSuffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void FileController::recover(const Autosave::Spare &spare)
{
    try {
        if (mayReplaceGame())
            m_document.recover(spare);
    } catch (const Failure &failure) {
        messages::warn(&m_window, Files::cannotOpenText(spare.path, failure.message()));
    }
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
    menu.addSeparator();
    for (const Autosave::Spare &spare : m_document.autosave().spares()) {
        const QString names =
            Narrator(spare.players).names(SeatSet((1U << spare.players.size()) - 1));
        const QString time = QLocale().toString(spare.time, QLocale::ShortFormat);
        menu.addAction(label(tr("Unsaved game of %1: %2").arg(time, names)), this,
                       [this, spare] { recover(spare); });
    }
    if (menu.isEmpty() || menu.actions().size() == 1)
        menu.addAction(tr("No recent games"))->setEnabled(false);
}

} // namespace metro
