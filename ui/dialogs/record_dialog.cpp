#include "ui/dialogs/record_dialog.h"

#include "core/progress/career.h"
#include "core/storage/failure.h"
#include "core/storage/files.h"
#include "core/text/narrator.h"
#include "ui/common/messages.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace metro {

RecordDialog::RecordDialog(Record record, QWidget *parent)
    : QDialog(parent)
    , m_record(std::move(record))
    , m_table(new QTreeWidget)
    , m_remarks(plainLabel())
    , m_reset(new QPushButton)
{
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->setStyleSheet(QStringLiteral("QTreeView::item { padding: 3px 14px 3px 0; }"));
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_remarks->setObjectName("remarks");
    m_reset->setObjectName("reset");
    m_reset->setAutoDefault(false);
    QDialogButtonBox *buttons = dialogButtons(this, QDialogButtonBox::Close);
    buttons->addButton(m_reset, QDialogButtonBox::ResetRole);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_table);
    layout->addWidget(m_remarks);
    layout->addWidget(buttons);
    resize(800, 380);
    connect(m_reset, &QPushButton::clicked, this, &RecordDialog::askToReset);
    keepTranslated(this, [this] { refresh(); });
}

void RecordDialog::refresh()
{
    setWindowTitle(tr("Record"));
    m_reset->setText(tr("&Reset…"));
    m_table->setHeaderLabels({tr("Name"), tr("Games"), tr("Wins"), tr("With help"),
                              tr("Best score"), tr("Longest line")});
    m_table->clear();

    std::vector<Career> careers;
    try {
        careers = careersOf(m_record.games());
    } catch (const Failure &failure) {
        m_remarks->setText(Files::cannotOpenText(m_record.path(), failure.message()));
        return;
    }

    const auto number = [](int value) { return QLocale().toString(value); };
    QStringList remarks;
    for (const Career &career : careers) {
        auto *person =
            new QTreeWidgetItem(m_table, {career.name, number(career.total.games),
                                          number(career.total.wins), number(career.assistedGames),
                                          number(career.bestScore), number(career.longestLine)});
        for (const Level level : allLevels) {
            const Career::Results &results = career.againstLevel[static_cast<int>(level)];
            if (results.games > 0) {
                new QTreeWidgetItem(person, {tr("Against: %1").arg(Narrator::levelName(level)),
                                             number(results.games), number(results.wins)});
            }
        }
        if (career.suggestedLevel) {
            remarks << tr("%1 has been winning: time to try level %2.")
                           .arg(career.name, Narrator::levelName(*career.suggestedLevel));
        }
    }
    m_table->expandAll();
    remarks << (careers.empty()
                    ? tr("Finished games appear here.")
                    : tr("“With help” counts the games with a hint or a move taken back."));
    m_remarks->setText(remarks.join(u'\n'));
}

void RecordDialog::askToReset()
{
    if (!messages::confirm(this, tr("Erase everybody’s results? This cannot be undone."),
                           tr("&Erase")))
        return;
    try {
        m_record.reset();
    } catch (const Failure &failure) {
        messages::warn(this, Files::cannotWriteText(m_record.path(), failure.message()));
    }
    refresh();
}

} // namespace metro
