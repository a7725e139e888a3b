#pragma once

#include "core/model/preferences.h"
#include "core/progress/series.h"
#include "ui/common/wall_page.h"
#include "ui/sheet/exports.h"

#include <QPrinter>

class QButtonGroup;
class QPrintPreviewWidget;

namespace metro {

/// What can be printed from somewhere: a game, and the series that it is part of.
struct Printable {
    Game game;
    std::optional<Series> series{};
    bool prefersSeries = false;
};

/// The one place to print: a preview, the form of the sheet, and where it is to go.
class PrintPage : public WallPage
{
    Q_OBJECT

public:
    PrintPage(Printable printable, Preferences &preferences);
    ~PrintPage() override;
    Q_DISABLE_COPY_MOVE(PrintPage)

    /// These are as they are now chosen.
    exports::Sheet sheet() const;
    QPageLayout pageLayout() const;
    SheetStyle sheetStyle() const;
    const SavedGame &game() const { return m_printable.game.save; }

signals:
    void printWanted();
    void pdfWanted();
    void pictureWanted();

private:
    QWidget *createControls();
    /// A titled pair of radio buttons, whose ids are 0 and 1.
    QButtonGroup *addPair(QLayout &layout, const std::array<const char *, 2> &names,
                          const std::function<QStringList()> &texts, int chosen);
    void refresh();

    Printable m_printable;
    Preferences &m_preferences;
    QPrinter m_printer{QPrinter::HighResolution};
    QPrintPreviewWidget *m_preview;
    bool m_showsSeries;
};

} // namespace metro
