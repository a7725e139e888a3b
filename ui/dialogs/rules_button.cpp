#include "ui/dialogs/rules_button.h"

#include "core/text/narrator.h"
#include "ui/common/language_and_look.h"

#include <QActionGroup>
#include <QMenu>

namespace metro {

RulesButton::RulesButton(const Rules &rules, QWidget *parent)
    : QPushButton(parent)
    , m_rules(rules)
{
    setObjectName("rules");
    setMenu(new QMenu(this));
    auto *editions = new QActionGroup(this);
    for (const ShortLines kind : allShortLines) {
        offer(
            QString::fromLatin1(keyOf(kind)), [kind] { return meaningOf(kind); },
            [this, kind] { return m_rules.shortLines == kind; },
            [this, kind] { m_rules.shortLines = kind; }, editions);
    }
    menu()->addSeparator();
    offer(
        QStringLiteral("rotation"), [] { return Narrator::variants({.rotation = true}); },
        [this] { return m_rules.rotation; }, [this] { m_rules.rotation = !m_rules.rotation; },
        nullptr);
    menu()->addSeparator();
    auto *hands = new QActionGroup(this);
    for (int size = 1; size <= maxHandSize; ++size) {
        offer(
            QStringLiteral("handSize%1").arg(size),
            [size] { return tr("%n tile(s) in hand", nullptr, size); },
            [this, size] { return m_rules.handSize == size; },
            [this, size] { m_rules.handSize = size; }, hands);
    }
    followLanguageAndLook(this, [this] { refresh(); });
}

QString RulesButton::meaningOf(ShortLines shortLines)
{
    switch (shortLines) {
    case ShortLines::LastResort:
        return tr("Standard rules: a line of one tile only as a last resort");
    case ShortLines::DrawnTile: return tr("French rules: a drawn tile may make a line of one tile");
    case ShortLines::Allowed: break;
    }
    return tr("Dutch rules: a line of one tile is always allowed");
}

void RulesButton::offer(const QString &name, const std::function<QString()> &text,
                        const std::function<bool()> &holds, const std::function<void()> &choose,
                        QActionGroup *group)
{
    QAction *entry = menu()->addAction(QString(), this, [this, choose] {
        choose();
        refresh();
        emit changed();
    });
    entry->setObjectName(name);
    entry->setCheckable(true);
    entry->setActionGroup(group);
    m_refreshers.emplace_back([=] {
        entry->setText(text());
        entry->setChecked(holds());
    });
}

void RulesButton::refresh()
{
    for (const std::function<void()> &refreshOne : m_refreshers)
        refreshOne();
    const int variants = (m_rules.rotation ? 1 : 0) + (m_rules.handSize > 1 ? 1 : 0);
    const QString edition = Narrator::variants({.shortLines = m_rules.shortLines});
    setText(variants == 0 ? edition : tr("%1 + %n variant(s)", nullptr, variants).arg(edition));
    setAccessibleDescription(Narrator::variants(m_rules));
}

} // namespace metro

#include "moc_rules_button.cpp"
