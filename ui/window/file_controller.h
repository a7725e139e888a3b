#pragma once

#include "core/model/session.h"

class QMenu;

namespace metro {

/// The conversation around files: choosing them, asking before work is lost, reporting failures.
/// Each function returns whether the thing was done.
class FileController : public QObject
{
    Q_OBJECT

public:
    FileController(Session &session, QWidget &window);

    /// Asks about unsaved changes before another game takes the table.
    bool mayReplaceGame();
    bool mayQuit();

    void chooseAndOpen();
    /// Asks about unsaved changes only once the file has proved sound.
    bool open(const QString &path);
    /// For the command line, where there is nobody's work on screen to ask about.
    bool openAtStart(const QString &path);
    bool save();
    bool saveAs();

    void fillRecentMenu(QMenu &menu);
    /// Asks for a file to write, in the game's folder. Empty if the user cancels.
    QString chooseTarget(const QString &title, const QStringList &filters);

private:
    bool openAfter(const QString &path, const std::function<bool()> &mayReplace);
    /// Save, Discard or Cancel. A save that did not happen counts as Cancel.
    enum class Answer : std::uint8_t { Saved, Discard, Cancel };
    Answer askAboutChanges();
    bool write(const QString &path);
    void recover(const Autosave::Spare &spare);
    QString folder() const;
    static QString saveFilter();

    Session &m_session;
    GameDocument &m_document;
    QWidget &m_window;
};

} // namespace metro
