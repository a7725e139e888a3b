#include "ui/dialogs/reference_dialog.h"

#include "core/text/languages.h"
#include "ui/common/buttons.h"
#include "ui/common/fonts.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/sizing.h"
#include "ui/common/theme.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace metro {

namespace {

class Paragraph : public QLabel
{
public:
    explicit Paragraph(const QString &text)
    {
        setObjectName("paragraph");
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setText(text);
        setMargin(4);
        setFocusPolicy(Qt::StrongFocus);
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up) {
            event->ignore();
            return;
        }
        const QList<QLabel *> all = window()->findChildren<QLabel *>(objectName());
        if (QLabel *next = all.value(all.indexOf(this) + (event->key() == Qt::Key_Down ? 1 : -1)))
            next->setFocus(Qt::TabFocusReason);
    }
};

} // namespace

ReferenceDialog::ReferenceDialog(Viewer reader, QWidget *parent)
    : QDialog(parent)
    , m_reader(std::move(reader))
    , m_area(scrolling(new QWidget))
    , m_buttons(dialogButtons(this, QDialogButtonBox::NoButton))
{
    m_buttons->addButton(QString(), QDialogButtonBox::RejectRole)->setDefault(true);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_area);
    layout->addWidget(m_buttons);
    resizeInLines(this, QSize(50, 36) * m_reader.textScale());
}

void ReferenceDialog::setContents(const std::function<void()> &write)
{
    m_write = write;
    followLanguageAndLook(this, [this] { rewrite(); });
}

void ReferenceDialog::rewrite()
{
    const InLanguage theirs(m_reader.language);
    // Qt may be going through all widgets just now, to give them a new font.
    m_area->takeWidget()->deleteLater();
    auto *contents = new QWidget;
    const QFont large = scaledFont(font(), m_reader.textScale());
    contents->setFont(large);
    m_buttons->setFont(large);
    auto *column = new QVBoxLayout(contents);
    column->setSpacing(0);
    m_area->setWidget(contents);
    m_write();
    column->addStretch();
    m_buttons->buttons().constFirst()->setText(tr("Close"));

    auto *first = contents->findChild<QLabel *>(QStringLiteral("paragraph"));
    // Without a description, Orca would read out all paragraphs as the dialog opens.
    setAccessibleDescription(tr("The down arrow reads on."));
    first->setFocus(Qt::OtherFocusReason);
}

int ReferenceDialog::line() const
{
    return m_area->widget()->fontMetrics().height();
}

void ReferenceDialog::addHeading(const QString &text)
{
    auto *heading = new Paragraph(text);
    heading->setFont(Theme::current().isPlain ? drawingFont(line() * 6 / 5)
                                              : headingFont(line() * 7 / 5));
    auto *column = static_cast<QBoxLayout *>(m_area->widget()->layout());
    column->addSpacing(column->isEmpty() ? 0 : line() / 2);
    column->addWidget(heading);
}

void ReferenceDialog::addParagraphs(const QStringList &texts)
{
    for (const QString &text : texts)
        m_area->widget()->layout()->addWidget(new Paragraph(text));
}

void ReferenceDialog::addEntries(const QList<Entry> &entries)
{
    auto *row = new WrappingRow;
    static_cast<QBoxLayout *>(m_area->widget()->layout())->addLayout(row);
    for (const Entry &entry : entries) {
        auto *words = new Paragraph(entry.text);
        QLabel *lead = plainLabel();
        if (entry.picture.isNull()) {
            lead->setText(entry.lead);
            lead->setFont(boldFont());
            lead->setFixedWidth(7 * line());
            words->setAccessibleName(tr("%1: %2").arg(entry.lead, entry.text));
            row->setSpacing(0);
        } else {
            lead->setPixmap(entry.picture);
        }
        auto *pair = new QHBoxLayout;
        row->add(pair, 1, 21);
        pair->addWidget(lead);
        pair->addWidget(words, 1);
    }
}

} // namespace metro

#include "moc_reference_dialog.cpp"
