#include "ui/window/print_page.h"

#include "core/text/narrator.h"
#include "core/text/series_text.h"
#include "core/text/spoken_text.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/centred.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/theme.h"
#include "ui/common/wrapping_row.h"
#include "ui/series/series_sheet.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QGraphicsView>
#include <QPrintPreviewWidget>
#include <QPrinterInfo>
#include <QRadioButton>

namespace metro {

using namespace Qt::StringLiterals;

PrintPage::PrintPage(Printable printable, Preferences &preferences)
    : m_printable(std::move(printable))
    , m_preferences(preferences)
    , m_preview(new QPrintPreviewWidget(&m_printer))
    , m_showsSeries(m_printable.prefersSeries)
{
    // The preview needs no printer, and must look the same with any.
    m_printer.setOutputFormat(QPrinter::PdfFormat);
    m_preview->setObjectName("preview");
    auto *view = m_preview->findChild<QGraphicsView *>();
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::NoFocus);
    view->setRenderHint(QPainter::Antialiasing);
    connect(m_preview, &QPrintPreviewWidget::paintRequested, this,
            [this](QPrinter *printer) { sheet()(*printer, sheetStyle()); });

    auto *frame = new Card;
    (new QVBoxLayout(frame))->addWidget(m_preview);
    auto *cards = new WrappingRow;
    cards->add(frame, 1);
    cards->addWidget(createControls());
    showCentred(*this, cards, {80, 60});

    connect(&preferences, &Preferences::changed, this, &PrintPage::refresh);
    followLanguageAndLook(this, [this, view] {
        view->setBackgroundBrush(blend(Theme::current().brass, Theme::current().card, 0.3F));
        m_preview->setMinimumSize(QSize(10, 10) * fontMetrics().height());
        refresh();
    });
}

// The preview refers to the printer, so it goes first.
PrintPage::~PrintPage()
{
    delete m_preview;
}

QButtonGroup *PrintPage::addPair(QLayout &layout, const std::array<const char *, 2> &names,
                                 const std::function<QStringList()> &texts, int chosen)
{
    auto *pair = new QWidget;
    auto *title = new QLabel;
    auto *group = new QButtonGroup(pair);
    auto *column = new QVBoxLayout(pair);
    title->setFont(boldFont());
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(1);
    column->addWidget(title);
    for (int id = 0; const char *name : names) {
        auto *button = new QRadioButton;
        button->setObjectName(name);
        button->setChecked(id == chosen);
        group->addButton(button, id++);
        column->addWidget(button);
    }
    layout.addWidget(pair);
    followLanguageAndLook(pair, [=] {
        const QStringList words = texts();
        title->setText(words[0]);
        for (const int id : {0, 1}) {
            group->button(id)->setText(words[id + 1]);
            group->button(id)->setAccessibleDescription(words[0]);
        }
    });
    return group;
}

QWidget *PrintPage::createControls()
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    QLabel *title = titleLabel();
    layout->addWidget(title);

    const auto whenChosen = [this](const QButtonGroup *group,
                                   const std::function<void(bool isSecond)> &take) {
        connect(group, &QButtonGroup::idClicked, this, take);
    };
    if (m_printable.series && !m_printable.series->games.empty()) {
        const auto texts = [this] {
            return QStringList{
                tr("What to print"),
                SeriesText(*m_printable.series).stage(m_printable.game.origin.round()),
                tr("The whole series")};
        };
        whenChosen(addPair(*layout, {"oneGame", "wholeSeries"}, texts, m_showsSeries ? 1 : 0),
                   [this](bool isSeries) {
                       m_showsSeries = isSeries;
                       refresh();
                   });
    }
    whenChosen(addPair(
                   *layout, {"a4", "letter"},
                   [] {
                       return QStringList{tr("Paper"), tr("A4"), tr("US Letter")};
                   },
                   pageLayout().pageSize().id() == QPageSize::Letter ? 1 : 0),
               [this](bool isLetter) { m_preferences.setPaper(isLetter ? u"letter"_s : u"a4"_s); });
    whenChosen(addPair(
                   *layout, {"portrait", "landscape"},
                   [] {
                       return QStringList{tr("Page"), tr("Upright"), tr("Landscape")};
                   },
                   m_preferences.isOn(settings::landscape) ? 1 : 0),
               [this](bool isOn) { m_preferences.set(settings::landscape, isOn); });
    whenChosen(
        addPair(
            *layout, {"ornate", "largePrint"},
            [] {
                return QStringList{tr("Style"), tr("In full colour"), tr("Large print, less ink")};
            },
            m_preferences.isOn(settings::largePrint) ? 1 : 0),
        [this](bool isOn) { m_preferences.set(settings::largePrint, isOn); });
    layout->addStretch();

    QPushButton *print = primaryButton("printNow");
    QPushButton *pdf = panelButton("savePdf");
    QPushButton *picture = panelButton("savePicture");
    QPushButton *leave = panelButton("leave");
    for (QPushButton *button : {print, pdf, picture, leave})
        layout->addWidget(button);
    setFirstFocus(print);
    connect(print, &QPushButton::clicked, this, &PrintPage::printWanted);
    connect(pdf, &QPushButton::clicked, this, &PrintPage::pdfWanted);
    connect(picture, &QPushButton::clicked, this, &PrintPage::pictureWanted);
    connect(leave, &QPushButton::clicked, this, &Page::left);
    followLanguageAndLook(card, [=] {
        title->setText(tr("Score sheet"));
        print->setText(tr("Print…"));
        pdf->setText(tr("Save as PDF…"));
        picture->setText(tr("Save the board as a picture…"));
        leave->setText(tr("Back"));
    });
    return card;
}

exports::Sheet PrintPage::sheet() const
{
    const std::optional<Series> &series = m_printable.series;
    if (series && m_showsSeries) {
        return [shown = *series](QPagedPaintDevice &device, SheetStyle style) {
            return SeriesSheet(shown, style).print(device);
        };
    }
    const Game &game = m_printable.game;
    return exports::sheetOf(game.save, game.date,
                            series ? SeriesText(*series).placeOf(game.origin.round()) : QString());
}

QPageLayout PrintPage::pageLayout() const
{
    const QString paper = m_preferences.paper();
    QPageLayout layout =
        paper.isEmpty()
            ? exports::localPageLayout(QPrinterInfo::defaultPrinter().defaultPageSize())
            : exports::pageLayout(paper == u"letter" ? QPageSize::Letter : QPageSize::A4);
    if (m_preferences.isOn(settings::landscape))
        layout.setOrientation(QPageLayout::Landscape);
    return layout;
}

SheetStyle PrintPage::sheetStyle() const
{
    return m_preferences.isOn(settings::largePrint) ? SheetStyle::LargePrint : SheetStyle::Ornate;
}

void PrintPage::refresh()
{
    const Position position = game().stateAtCursor().position();
    m_preview->setAccessibleName(tr("Preview of the sheet"));
    m_preview->setAccessibleDescription(
        m_printable.series && m_showsSeries
            ? SeriesText(*m_printable.series).headline()
            : SpokenText(game().setup.players, nobody, false, game().job).standing(position));
    m_printer.setPageLayout(pageLayout());
    // A preview that is not yet shown makes itself when it is.
    if (m_preview->isVisible())
        m_preview->updatePreview();
}

} // namespace metro

#include "moc_print_page.cpp"
