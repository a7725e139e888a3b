#pragma once

#include "core/game/viewer.h"

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QScrollArea;

namespace metro {

/// Something to look up beside the game, in one reader's language and size of text. The arrow keys
/// take the focus from paragraph to paragraph, so a screen reader reads each in turn.
class ReferenceDialog : public QDialog
{
    Q_OBJECT

protected:
    ReferenceDialog(Viewer reader, QWidget *parent);

    /// @p write adds the contents. It is called now, and again for each change of language or look.
    void setContents(const std::function<void()> &write);
    void rewrite();

    /// The height of a line of the contents.
    int line() const;
    void addHeading(const QString &text);
    void addParagraphs(const QStringList &texts);

    /// A text with a picture or a few bold words before it.
    struct Entry {
        QString text;
        QPixmap picture{};
        QString lead{};
    };
    /// They stand side by side where there is room.
    void addEntries(const QList<Entry> &entries);

private:
    Viewer m_reader;
    std::function<void()> m_write;
    QScrollArea *m_area;
    QDialogButtonBox *m_buttons;
};

} // namespace metro
