#include "ui/dialogs/record_dialog.h"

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
    m_remarks->setMinimumWidth(1);
    resizeInLines(this, {44, 21});
    connect(m_reset, &QPushButton::clicked, this, &RecordDialog::askToReset);
    reload();
    keepTranslated(this, [this] { refresh(); });
}

void RecordDialog::reload()
{
    m_loading.start(
        [record = m_record](const Effort &effort, auto &) {
            Contents contents;
            const auto report = [&](const QString &text) { contents.reports << text; };
            contents.careers = careersOf(record.games(report, effort.cancelled));
            return contents;
        },
        [this](const Contents &contents) {
            m_contents = contents;
            refresh();
        });
}

void RecordDialog::refresh()
{
    setWindowTitle(tr("Record"));
    m_reset->setText(tr("&Reset…"));
    m_table->setHeaderLabels({tr("Name"), tr("Games"), tr("Wins"), tr("With help"),
                              tr("Best score"), tr("Longest line")});
    m_table->clear();

    const auto number = [](int value) { return QLocale().toString(value); };
    for (const Career &career : m_contents.careers) {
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
            auto *advice = new QTreeWidgetItem(
                person, {tr("%1 has been winning: time to try level %2.")
                             .arg(career.name, Narrator::levelName(*career.suggestedLevel))});
            advice->setFirstColumnSpanned(true);
        }
    }
    m_table->expandAll();
    QStringList remarks = m_contents.reports.mid(0, 1);
    if (!isLoading())
        remarks << (m_contents.careers.empty()
                        ? tr("Finished games appear here.")
                        : tr("“With help” counts the games with a hint or a move taken back. A "
                             "game whose seats changed does not count."));
    m_remarks->setText(remarks.join(u'\n'));
}

void RecordDialog::askToReset()
{
    if (!messages::confirm(
            this,
            tr("Erase everybody’s results, and the games behind them? This cannot be undone."),
            tr("&Erase")))
        return;
    try {
        m_record.revise([](const RecordedGame &) { return false; },
                        [this](const QString &text) { m_contents.reports << text; });
    } catch (const Failure &failure) {
        messages::warn(this, tr("The record could not be erased. %1").arg(failure.message()));
    }
    reload();
}

} // namespace metro
