#pragma once

#include "core/model/opened_file.h"
#include "ui/window/notices.h"

class QMenu;

namespace metro {

/// The conversation around files: choosing them, asking before work is lost, reporting failures.
/// A function that returns a bool says whether the thing was done.
class FileController : public QObject
{
    Q_OBJECT

public:
    FileController(Session &session, Notices &notices, QWidget &window);

    /// These ask only if the game's file lacks changes, or if the library cannot be written.
    bool mayReplaceGame();
    bool mayQuit();

    /// If another window has @p game, this says so and offers a free copy.
    bool putOnTable(const Game &game);

    void chooseAndOpen();
    /// Asks about unsaved changes only once the file has proved sound.
    bool open(const QString &path);
    /// For the command line, where it asks only if the waiting game would be lost.
    bool openAtStart(const QString &path);
    bool save();
    bool saveAs();

    void fillRecentMenu(QMenu &menu);
    /// Asks for a file to write, in the game's folder. It ends in the suffix of one of the
    /// @p filters, and may be replaced. Empty if the user cancels.
    QString chooseTarget(const QString &title, const QStringList &filters, QString name = {});
    /// Asks for a file to read. Empty if the user cancels.
    QString chooseSource(const QString &title, const QString &filter);
    /// "Metro" and today's date.
    static QString datedName();
    /// Says where a file went.
    void tellWritten(const QString &path);

private:
    bool openAfter(const QString &path, const std::function<bool()> &mayReplace);
    bool openValidFile(const OpenedFile &file);
    /// Whether the game on the table is whole in the library or in its file.
    bool isGameSafe();
    /// Save, Discard or Cancel. A save that did not happen counts as Cancel.
    enum class Answer : std::uint8_t { Saved, Discard, Cancel };
    Answer askAboutChanges(bool isSafe);
    /// Saved also stands for nothing to ask.
    Answer askIfNeeded();
    bool write(const QString &path);
    QString folder() const;
    static QString saveFilter();

    Session &m_session;
    GameDocument &m_document;
    Notices &m_notices;
    QWidget &m_window;
};

} // namespace metro
